// The instructions that Clang and its libraries emit: their operands, and what they cost.

import type { Reader } from './binary';

/** Instructions with the prefix 0xfc are numbered from here. */
const PREFIXED = 0xfc00;

export const OP = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  rethrow: 0x09,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  delegate: 0x18,
  catchAll: 0x19,
  drop: 0x1a,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  firstAccess: 0x28,
  lastAccess: 0x3e,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i64LessThan: 0x53,
  i64Add: 0x7c,
  i64Subtract: 0x7d,
  i64ShiftRight: 0x88,
  i64FromUnsigned: 0xad,
  lastArithmetic: 0xc4,
  lastTruncation: PREFIXED + 7,
  memoryCopy: PREFIXED + 10,
  memoryFill: PREFIXED + 11,
} as const;

const ONE_OPERAND = new Set<number>([
  ...[OP.block, OP.loop, OP.if, OP.try, OP.catch, OP.throw, OP.rethrow, OP.delegate],
  ...[OP.br, OP.brIf, OP.call, OP.memorySize, OP.memoryGrow, OP.memoryFill],
  ...[OP.localGet, OP.localSet, OP.localTee, OP.globalGet, OP.globalSet, OP.i32Const, OP.i64Const],
]);

/** These become registers, immediates and labels in machine code. */
const FREE = new Set<number>([
  ...[OP.block, OP.loop, OP.try, OP.end, OP.drop],
  ...[OP.localGet, OP.localSet, OP.localTee, OP.i32Const, OP.i64Const],
]);

/** Before these, control may leave the straight line or another path may join it. */
export const ENDS_STRAIGHT_LINE = new Set<number>([
  ...[OP.loop, OP.if, OP.else, OP.end, OP.br, OP.brIf, OP.brTable, OP.return],
  ...[OP.catch, OP.catchAll, OP.delegate, OP.throw, OP.rethrow],
]);

/** A call also saves and restores registers. */
const CALL_COST = 8;

/** Roughly, in the instructions of a judge's own processor. */
export function costOf(opcode: number): number {
  if (opcode === OP.call || opcode === OP.callIndirect) {
    return CALL_COST;
  }
  return FREE.has(opcode) ? 0 : 1;
}

/** Passes over one instruction, and returns its opcode. */
export function readInstruction(code: Reader): number {
  const first = code.byte();
  const opcode = first === PREFIXED >> 8 ? PREFIXED + code.number() : first;
  const accessesMemory = opcode >= OP.firstAccess && opcode <= OP.lastAccess;
  if (ONE_OPERAND.has(opcode)) {
    code.number();
  } else if (accessesMemory || opcode === OP.callIndirect || opcode === OP.memoryCopy) {
    code.number();
    code.number();
  } else if (opcode === OP.brTable) {
    code.list(() => code.number());
    code.number();
  } else if (opcode === OP.f32Const || opcode === OP.f64Const) {
    code.take(opcode === OP.f32Const ? 4 : 8);
  } else if (opcode > (opcode < PREFIXED ? OP.lastArithmetic : OP.lastTruncation)) {
    throw new Error(`the program uses the unknown instruction 0x${opcode.toString(16)}`);
  }
  return opcode;
}
