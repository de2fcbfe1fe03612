// Uses one feature of the page's WebAssembly module, as the page would. After the module's path, it
// takes the arguments of features.c and prints the same. Compiling the module is not timed.
import { readFileSync } from 'node:fs';

const MOST_HINTS = 10;
const NO_LIMIT = -1;
const PUZZLE_CODES = { bone: 1, curling: 2 };
const [path, feature, ...words] = process.argv.slice(2);
const numbers = words.map(Number);
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
let replies = [];

const receive = (at, size) =>
  replies.push(JSON.parse(decoder.decode(new Uint8Array(wasm.memory.buffer, at, size))));
const { instance } = await WebAssembly.instantiate(readFileSync(path), {
  page: { page_receive: receive, page_receive_move: () => undefined },
  wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }),
});
const wasm = instance.exports;
wasm._initialize();
const bridge = wasm.bridge_new();

/** Returns the replies. A string goes into the module's memory for the length of the call. */
function call(name, ...values) {
  const pointers = [];
  const passed = values.map((value) => {
    if (typeof value !== 'string') {
      return value;
    }
    const at = wasm.malloc(value.length + 1);
    encoder.encodeInto(`${value}\0`, new Uint8Array(wasm.memory.buffer, at, value.length + 1));
    pointers.push(at);
    return at;
  });
  replies = [];
  if (wasm[`bridge_${name}`](bridge, ...passed) < 0) {
    throw new Error(`bridge_${name} failed`);
  }
  pointers.forEach((at) => wasm.free(at));
  return replies;
}

function callOn({ puzzle, rows, columns, steps, cells }, name, ...values) {
  call('load', PUZZLE_CODES[puzzle], rows, columns, steps, cells);
  return call(name, ...values)[0];
}

function followHints(board) {
  let played = '';
  let hint;
  do {
    hint = callOn(board, 'hint', played, numbers[0]);
    played += hint.direction ?? '';
  } while (hint.moves > 1 && played.length < MOST_HINTS);
  return played !== '';
}

const SOLVES = {
  solve: (board) => callOn(board, 'answer', numbers[0], NO_LIMIT).status === 'solved',
  show: (board) => callOn(board, 'explain', numbers[0], NO_LIMIT).status === 'solved',
  rate: (board) => callOn(board, 'rate', numbers[0]).solutions.value > 0,
  hint: followHints,
};

const input = readFileSync(0, 'ascii');
const began = process.cpuUsage();
const [puzzle, side, moves, count, seed] = numbers;
const boards = (
  feature === 'gen'
    ? call('make_levels', puzzle, side, side, moves, 0, count, true, seed)
    : call('read', input, input.length)
).flatMap((reply) => reply.board ?? []);
const done = feature === 'gen' ? boards.length : boards.filter(SOLVES[feature]).length;
const { user, system } = process.cpuUsage(began);
console.log(`${(user + system) / 1e6}\n${done}`);
