// One instance of the C tester, and the passing of bytes in and out of it. See bridge/bridge.h.

import type { Language } from '../../../src/text/tr';

/** What the tester may ask for: each name stands for a list of texts. */
export type Texts = Partial<
  Record<
    'source' | 'reference' | 'shape' | 'sample' | 'testName' | 'testInput' | 'testAnswer',
    readonly (string | undefined)[]
  >
>;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  tester_extend: (buffer: number, size: number) => number;
  tester_identify: () => number;
  tester_test: (puzzle: number, inChinese: boolean, searchSeconds: number) => number;
  tester_test_other: (
    timeLimit: number,
    tolerance: number,
    inChinese: boolean,
    searchSeconds: number,
  ) => number;
  tester_draw: (seed: number, inChinese: boolean) => void;
  tester_guess: (inChinese: boolean) => void;
}

export class TesterModule {
  private constructor(readonly exports: Exports) {}

  /** `callbacks` need hold only those that will be called. */
  static async start(
    module: WebAssembly.Module,
    texts: Texts,
    callbacks: (tester: () => TesterModule) => WebAssembly.ModuleImports = () => ({}),
  ): Promise<TesterModule> {
    const page: WebAssembly.ModuleImports = {
      page_text(name: number, index: number, buffer: number): boolean {
        const text = texts[tester.text(name) as keyof Texts]?.[index];
        tester.append(buffer, new TextEncoder().encode(text ?? ''));
        return text !== undefined;
      },
      ...callbacks(() => tester),
    };
    const imports: WebAssembly.Imports = { page };
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      (imports[group] ??= {})[name] ??= () => {
        throw new Error(`the tester called ${name}`);
      };
    }
    const { exports } = await WebAssembly.instantiate(module, imports);
    const tester = new TesterModule(exports as unknown as Exports);
    tester.exports._initialize();
    return tester;
  }

  /** Like `bytes`, it lasts only until the next call into the module. */
  get view(): DataView {
    return new DataView(this.exports.memory.buffer);
  }

  bytes(address: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, size);
  }

  text(address: number): string {
    const bytes = this.bytes(address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Adds to a struct buffer, which itself remembers if memory runs out. */
  append(buffer: number, bytes: Uint8Array): void {
    const room = this.exports.tester_extend(buffer, bytes.length);
    if (room !== 0) {
      this.bytes(room).set(bytes);
    }
  }
}

export type SourceLanguage = 'c' | 'python' | 'java';

/** Quick, and needs no compiler. */
export async function identify(module: WebAssembly.Module, source: string) {
  const tester = await TesterModule.start(module, { source: [source] });
  return tester.text(tester.exports.tester_identify()) as SourceLanguage;
}

async function ask(module: WebAssembly.Module, texts: Texts, call: (exports: Exports) => void) {
  let reply = { text: '', isFault: true };
  const { exports } = await TesterModule.start(module, texts, (tester) => ({
    page_reply(text: number, isFault: number): void {
      reply = { text: tester().text(text), isFault: isFault !== 0 };
    },
  }));
  call(exports);
  return reply;
}

/** A small input of the shape, or else its fault as "LINE:COLUMN: cause". */
export const drawInput = (
  module: WebAssembly.Module,
  shape: string,
  seed: number,
  language: Language,
) => ask(module, { shape: [shape] }, (exports) => exports.tester_draw(seed, language === 'zh'));

export const guessShape = (module: WebAssembly.Module, sample: string, language: Language) =>
  ask(module, { sample: [sample] }, (exports) => exports.tester_guess(language === 'zh'));
