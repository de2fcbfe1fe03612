// The C library, as compiled to WebAssembly. bridge/bridge.h is the other side.
// Every call blocks, so the page itself makes only those that never search.

import type { Language } from '../text/tr';
import type {
  Answer,
  Board,
  Case,
  Explanation,
  Hint,
  LevelNews,
  LevelRequest,
  Levels,
  Limits,
  Puzzle,
  Rating,
  ReadCase,
  Remarks,
  Replay,
  Report,
  Scene,
  TestInput,
  TestKind,
} from './types';

type BridgeCall =
  | 'set_language'
  | 'load'
  | 'read'
  | 'format'
  | 'answer'
  | 'explain'
  | 'picture'
  | 'replay'
  | 'hint'
  | 'rate'
  | 'make_levels'
  | 'make_unique'
  | 'make_test'
  | 'check';

type Exports = Record<`bridge_${BridgeCall}`, (...values: number[]) => number> & {
  memory: WebAssembly.Memory;
  _initialize(): void;
  bridge_new(): number;
  malloc(size: number): number;
  free(pointer: number): void;
  thinice_status_text(status: number): number;
};

const PUZZLE_CODES = { bone: 1, curling: 2 };
const WASI_BAD_FILE = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Library {
  private exports!: Exports;
  private bridge = 0;
  private onReply: (reply: unknown) => void = () => undefined;
  private moves: number[] = [];

  static async load(gzipped: Uint8Array<ArrayBuffer>): Promise<Library> {
    const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
    const wasm = await new Response(stream).arrayBuffer();
    const library = new Library();
    const { instance } = await WebAssembly.instantiate(wasm, library.imports());
    library.exports = instance.exports as Exports;
    library.exports._initialize();
    library.bridge = allocated(library.exports.bridge_new());
    return library;
  }

  /** For the words in all later results. */
  setLanguage(language: Language): void {
    this.call('set_language', [language]);
  }

  read(input: Uint8Array, onCase: (found: ReadCase) => void): Remarks {
    return this.call('read', [input, input.length], (reply) => {
      if ('board' in (reply as ReadCase | Remarks)) {
        onCase(reply as ReadCase);
      }
    }) as Remarks;
  }

  /** The board as a case, and the line that ends a file of such cases. */
  format(board: Board): Case & { terminator: string } {
    return {
      board,
      ...(this.callOn(board, 'format') as Omit<Case, 'board'> & { terminator: string }),
    };
  }

  answer(board: Board, limits: Limits): Answer {
    return this.callOn(board, 'answer', limits.maxThrows, limits.work) as Answer;
  }

  explain(board: Board, limits: Limits): Scene {
    const found = this.callOn(board, 'explain', limits.maxThrows, limits.work) as Explanation;
    return { ...found, replay: this.replay(board, found.route) };
  }

  picture(board: Board, limits: Limits, unsolved: boolean): string {
    const values = [limits.maxThrows, limits.work, Number(unsolved)];
    return (this.callOn(board, 'picture', ...values) as { svg: string }).svg;
  }

  replay(board: Board, route: string): Replay {
    const ending = this.callOn(board, 'replay', route) as Pick<Replay, 'verdict' | 'stuck'>;
    const moves = this.moves.splice(0);
    const cells = (first: number) =>
      new Int32Array(moves.length / 4).map((_, move) => {
        const row = moves[4 * move + first] ?? -1;
        return row < 0 ? -1 : row * board.columns + (moves[4 * move + first + 1] ?? 0);
      });
    return { ...ending, stops: cells(0), broken: cells(2) };
  }

  hint(board: Board, route: string, maxThrows: number): Hint {
    return this.callOn(board, 'hint', route, maxThrows) as Hint;
  }

  rate(board: Board, maxThrows: number): Rating {
    return this.callOn(board, 'rate', maxThrows) as Rating;
  }

  makeLevels(request: LevelRequest, onNews: (news: LevelNews) => void): Levels {
    const { puzzle, rows, columns, moves, lastMoves, count, unique, seed } = request;
    const values = [
      PUZZLE_CODES[puzzle],
      rows,
      columns,
      moves,
      lastMoves,
      count,
      Number(unique),
      seed,
    ];
    return this.collectLevels('make_levels', values, onNews);
  }

  makeUnique(board: Board, onNews: (news: LevelNews) => void): Levels {
    this.loadBoard(board);
    return this.collectLevels('make_unique', [], onNews);
  }

  makeTest(puzzle: Puzzle, kind: TestKind, seed: number): TestInput {
    return this.call('make_test', [PUZZLE_CODES[puzzle], kind, seed]) as TestInput;
  }

  /** Passes over the input's first `skipped` cases. */
  check(input: string, skipped: number, output: string): Report {
    return this.call('check', [input, skipped, output]) as Report;
  }

  private collectLevels(
    name: BridgeCall,
    values: number[],
    onNews: (news: LevelNews) => void,
  ): Levels {
    const boards: Board[] = [];
    const { message } = this.call(name, values, (reply) => {
      const news = reply as LevelNews | { message: string };
      if ('board' in news) {
        boards.push(news.board);
      }
      if (!('message' in news)) {
        onNews(news);
      }
    }) as { message: string };
    return { boards, message };
  }

  private imports(): WebAssembly.Imports {
    // The C library's printf family links these in, though nothing ever opens a file.
    const noFiles = () => WASI_BAD_FILE;
    return {
      wasi_snapshot_preview1: { fd_write: noFiles, fd_seek: noFiles, fd_close: noFiles },
      page: {
        page_receive: (json: number, size: number) => {
          this.onReply(JSON.parse(decoder.decode(this.bytesFrom(json).subarray(0, size))));
        },
        page_receive_move: (...move: number[]) => this.moves.push(...move),
      },
    };
  }

  /** Good only until the next allocation, which may move the memory. */
  private bytesFrom(pointer: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer >>> 0);
  }

  private loadBoard({ puzzle, rows, columns, steps, cells }: Board): void {
    this.call('load', [PUZZLE_CODES[puzzle], rows, columns, steps, cells]);
  }

  private callOn(board: Board, name: BridgeCall, ...values: (number | string)[]): unknown {
    this.loadBoard(board);
    return this.call(name, values);
  }

  /** Lends text and bytes to C with a NUL after them, and returns the call's last reply. */
  private call(
    name: BridgeCall,
    values: (number | string | Uint8Array)[],
    onReply?: (reply: unknown) => void,
  ): unknown {
    let last: unknown;
    this.onReply = (reply) => {
      last = reply;
      onReply?.(reply);
    };
    const lent: number[] = [];
    const lend = (bytes: Uint8Array) => {
      const pointer = allocated(this.exports.malloc(bytes.length + 1));
      lent.push(pointer);
      const room = this.bytesFrom(pointer);
      room.set(bytes);
      room[bytes.length] = 0;
      return pointer;
    };
    try {
      const numbers = values.map((value) =>
        typeof value === 'number'
          ? value
          : lend(typeof value === 'string' ? encoder.encode(value) : value),
      );
      const status = this.exports[`bridge_${name}`](this.bridge, ...numbers);
      if (status < 0) {
        const text = this.bytesFrom(this.exports.thinice_status_text(status));
        throw new Error(decoder.decode(text.subarray(0, text.indexOf(0))));
      }
      return last;
    } finally {
      for (const pointer of lent) {
        this.exports.free(pointer);
      }
    }
  }
}

function allocated(pointer: number): number {
  if (pointer === 0) {
    throw new Error('out of memory');
  }
  return pointer;
}
