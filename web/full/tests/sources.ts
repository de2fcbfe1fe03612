// Two right programs, and faulty ones made from them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const BONE = readFileSync('tests/programs/bone.c', 'utf8');
export const CURLING = readFileSync('tests/programs/curling.cpp', 'utf8');

export function edited(source: string, old: string, replacement: string): string {
  assert(source.includes(old), old);
  return source.replace(old, () => replacement);
}

export function lineOf(source: string, text: string): number {
  assert(source.includes(text), text);
  return source.slice(0, source.indexOf(text)).split('\n').length;
}

const beforeAnswer = (code: string) => edited(BONE, 'puts(', `${code}\nputs(`);

export const WRONG_BOUND = edited(BONE, 'c >= columns)', 'c >= rows)');
export const WRONG_LIMIT = edited(CURLING, 'best > 10', 'best > 9');
export const NO_PARITY_CUT = edited(BONE, ' || slack % 2 != 0', '');
export const MISSPELT = edited(BONE, 'return left == 0', 'return lfet == 0');
export const ENDLESS = beforeAnswer("while (getchar() != '#') {}");
export const FLOODING = beforeAnswer('while (rows) puts("NO");');
export const LEAKING = beforeAnswer('while (rows) { char *volatile p = malloc(999); *p = 1; }');
export const DIVIDING = beforeAnswer('rows = seconds / (open - rows * columns);');
export const RECURSING = `int sink(int depth)
{
    static volatile int deepest;
    deepest = sink(depth + 1);
    return depth;
}
${beforeAnswer('sink(0);')}`;

export const withCpp = (code: string) =>
  `#include <algorithm>\n#include <string>\n#include <vector>\nusing namespace std;\n${beforeAnswer(code)}`;
