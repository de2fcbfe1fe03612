// Runs Clang and its linker on files in memory.
//
// The npm package has a loader of its own, which fetches its files unpacked and copies every header
// for each command. Its program is a plain WASI one, so it is run directly.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from '@bjorn3/browser_wasi_shim';

import { Writer } from '../run/binary';

export type Files = Iterable<readonly [path: string, bytes: Uint8Array]>;

export interface CommandResult {
  succeeded: boolean;
  output: Uint8Array;
  messages: string;
}

export class Llvm {
  private readonly root = new PreopenDirectory('/', new Map());

  constructor(
    private readonly program: WebAssembly.Module,
    files: Files,
  ) {
    for (const [path, bytes] of files) {
      this.write(path, bytes);
    }
  }

  write(path: string, bytes: Uint8Array): void {
    const names = path.split('/').filter((name) => name !== '');
    const fileName = names.pop() ?? '';
    let folder = this.root.dir;
    for (const name of names) {
      const found = folder.contents.get(name);
      const next = found instanceof Directory ? found : new Directory([]);
      folder.contents.set(name, next);
      folder = next;
    }
    const file = new File([]);
    file.data = bytes; // the constructor would copy them
    folder.contents.set(fileName, file);
  }

  /**
   * The first word names the tool. It cannot start others, so compile and link apart. Have it write
   * to `-`: a file here is copied whole at each write, and a large array makes a large object file.
   */
  run(command: readonly string[]): CommandResult {
    const [output, errors] = [new Writer(), new Writer()];
    const streams = [output, errors].map((to) => new ConsoleStdout((bytes) => to.add(bytes)));
    const messages = () => new TextDecoder().decode(errors.bytes);
    const descriptors = [new OpenFile(new File([])), ...streams, this.root];
    const wasi = new WASI(['llvm', ...command], [], descriptors, { debug: false });
    const { exports } = new WebAssembly.Instance(this.program, {
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    try {
      const status = wasi.start({ exports } as Parameters<WASI['start']>[0]);
      return { succeeded: status === 0, output: output.bytes, messages: messages() };
    } catch (cause) {
      // A crash of the compiler is no compile error of the student's.
      throw new Error(`${command[0] ?? ''}: ${String(cause)}\n${messages().slice(-300)}`, {
        cause,
      });
    }
  }
}
