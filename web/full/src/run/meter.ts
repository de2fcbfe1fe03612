// Rewrites a linked program so that it counts its own instructions, and traps when they run out.
//
// Nothing can interrupt WebAssembly short of ending its worker, and a clock would make the verdict
// depend on the student's device. Each function adds up what it spends in a local variable, which
// costs next to nothing, and pays that out of the exported global `fuel` at the top of each loop
// and on returning. A run that never ends must go round a loop or overflow the stack, so it stops.

import { encodeNumber, Reader, Writer } from './binary';
import { costOf, ENDS_STRAIGHT_LINE, OP, readInstruction } from './instructions';

const HEADER_BYTES = 8;
const SECTION = { type: 1, function: 3, global: 6, export: 7, code: 10 };
const TYPE = { i32: 0x7f, i64: 0x7e, none: 0x40 };
const MUTABLE = 1;
const EXPORTS_GLOBAL = 3;

/** What paying itself takes, so that an empty loop runs out of fuel as soon as any other. */
const LOOP_COST = 6;
/** Copying or filling memory costs one instruction for each 8 bytes. */
const BULK_SHIFT = 3;

/** The code that is added to one function, which gains two locals after those that it has. */
function accounting(locals: number, fuelIndex: number) {
  const spent = encodeNumber(locals);
  const length = encodeNumber(locals + 1);
  const fuel = encodeNumber(fuelIndex);
  const addToSpent = [OP.localGet, ...spent, OP.i64Add, OP.localSet, ...spent];
  return {
    declarations: [1, TYPE.i64, 1, TYPE.i32],
    spend: (cost: number) => [OP.i64Const, ...encodeNumber(cost), ...addToSpent],
    spendOnLength: [
      ...[OP.localTee, ...length, OP.localGet, ...length, OP.i64FromUnsigned],
      ...[OP.i64Const, BULK_SHIFT, OP.i64ShiftRight, ...addToSpent],
    ],
    pay: [
      ...[OP.globalGet, ...fuel, OP.localGet, ...spent, OP.i64Subtract, OP.globalSet, ...fuel],
      ...[OP.i64Const, 0, OP.localSet, ...spent],
      ...[OP.globalGet, ...fuel, OP.i64Const, 0, OP.i64LessThan],
      ...[OP.if, TYPE.none, OP.unreachable, OP.end],
    ],
  };
}

/** The start of a stretch of the program's own code, in the metered module and in the linked one. */
type Stretch = readonly [metered: number, linked: number];

const shifted = (stretches: Stretch[], by: Stretch) =>
  stretches.map(([metered, linked]): Stretch => [metered + by[0], linked + by[1]]);

function meterFunction(body: Uint8Array, parameters: number, fuelIndex: number) {
  const code = new Reader(body);
  const groups = code.list(() => ({ count: code.number(), type: code.byte() }));
  const locals = groups.reduce((sum, { count }) => sum + count, parameters);
  const added = accounting(locals, fuelIndex);

  const out = new Writer().number(groups.length + added.declarations.length / 2);
  for (const { count, type } of groups) {
    out.number(count).add([type]);
  }
  out.add(added.declarations);

  let copied = code.at;
  const stretches: Stretch[] = [[out.size, copied]];
  const insert = (at: number, bytes: number[]) => {
    out.add(body.subarray(copied, at)).add(bytes);
    copied = at;
    stretches.push([out.size, at]);
  };
  let cost = 0;
  while (!code.done) {
    const start = code.at;
    const opcode = readInstruction(code);
    cost += costOf(opcode);
    if (cost > 0 && ENDS_STRAIGHT_LINE.has(opcode)) {
      insert(start, added.spend(cost));
      cost = 0;
    }
    if (opcode === OP.return || code.at === body.length) {
      insert(start, added.pay);
    } else if (opcode === OP.memoryCopy || opcode === OP.memoryFill) {
      insert(start, added.spendOnLength);
    } else if (opcode === OP.loop) {
      insert(code.at, added.pay);
      cost = LOOP_COST;
    }
  }
  return { bytes: out.add(body.subarray(copied)).bytes, stretches };
}

function withItem(section: Reader, item: number[]): Uint8Array {
  return new Writer()
    .number(section.number() + 1)
    .add(section.rest())
    .add(item).bytes;
}

export interface Metered {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** From an offset in `bytes`, as in a stack trace, to the address that the line tables know. */
  readonly addressOf: (offset: number) => number;
}

/** The module must define a global and import none, as is so of any that the linker writes. */
export function meter(module: Uint8Array): Metered {
  const input = new Reader(module);
  const out = new Writer().add(input.take(HEADER_BYTES));
  let parametersOfType: number[] = [];
  let parametersOfFunction: number[] = [];
  let fuelIndex = 0;
  const stretches: Stretch[][] = [];
  let codeStart = 0;

  while (!input.done) {
    const id = input.byte();
    let contents = input.sized();
    const section = new Reader(contents);
    if (id === SECTION.type) {
      parametersOfType = section.list(() => {
        section.byte();
        const parameters = section.sized();
        section.sized();
        return parameters.length;
      });
    } else if (id === SECTION.function) {
      parametersOfFunction = section.list(() => parametersOfType[section.number()] ?? 0);
    } else if (id === SECTION.global) {
      fuelIndex = new Reader(contents).number();
      contents = withItem(section, [TYPE.i64, MUTABLE, OP.i64Const, 0, OP.end]);
    } else if (id === SECTION.export) {
      const name = new Writer().sized(new TextEncoder().encode('fuel')).bytes;
      contents = withItem(section, [...name, EXPORTS_GLOBAL, ...encodeNumber(fuelIndex)]);
    } else if (id === SECTION.code) {
      const bodies = new Writer().number(section.number());
      for (const parameters of parametersOfFunction) {
        const body = section.sized();
        const metered = meterFunction(body, parameters, fuelIndex);
        bodies.sized(metered.bytes);
        const start = bodies.size - metered.bytes.length;
        stretches.push(shifted(metered.stretches, [start, section.at - body.length]));
      }
      contents = bodies.bytes;
    }
    out.add([id]).sized(contents);
    codeStart = id === SECTION.code ? out.size - contents.length : codeStart;
  }
  const addressOf = (offset: number) => {
    const at = offset - codeStart;
    const inFunction = stretches.filter(([first]) => first && first[0] <= at).at(-1);
    const [metered, linked] = inFunction?.filter(([start]) => start <= at).at(-1) ?? [at, 0];
    return linked + at - metered;
  };
  return { bytes: out.bytes, addressOf };
}
