// Building and running programs, below the tester.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';

import { build, type BuildRequest } from '../src/compiler/clang';
import { PRECOMPILED, precompiledFor } from '../src/compiler/headers';
import { type Ending, prepare, run } from '../src/run/run';
import { compiler } from './compiler';

const LIMITS = { seconds: 0.05, memoryBytes: 32 << 20, outputBytes: 1000 };
const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

function attempt(source: string, standard: string, kind: BuildRequest['kind'] = 'optimised') {
  const request = { name: 'main.c', source: Buffer.from(source), prelude: '', standard, kind };
  return build(compiler(), request);
}

/** Builds on the first run, so that tests which are not chosen cost nothing. */
function runner(...request: Parameters<typeof attempt>) {
  let module: WebAssembly.Module | undefined;
  return (input: string, seconds = LIMITS.seconds) => {
    if (!module) {
      const { program, messages } = attempt(...request);
      assert(program, messages);
      module = prepare(program);
    }
    return run(module, Buffer.from(input), { ...LIMITS, seconds });
  };
}

describe('a run', () => {
  const limits = runner(readFileSync('tests/programs/limits.c', 'utf8'), 'gnu11');

  const FAULTS: [behaviour: string, input: string, ending: Ending][] = [
    ['an empty loop', 'loop', 'time'],
    ['reading past the end for ever', 'read', 'time'],
    ['filling memory for ever', 'fill', 'time'],
    ['writing to stderr for ever', 'complain', 'time'],
    ['a recursion that has no loop', 'branch', 'time'],
    ['printing for ever', 'print', 'flood'],
    ['allocating for ever', 'allocate', 'memory'],
    ['filling a huge array', 'overrun', 'memory'],
    ['endless recursion', 'descend', 'bad-access'],
    ['writing through a null pointer', 'null', 'bad-access'],
    ['dividing by zero', 'divide', 'arithmetic'],
  ];
  for (const [behaviour, input, ending] of FAULTS) {
    it(`ends in ${ending} for ${behaviour}`, () => assert.equal(limits(input).ending, ending));
  }

  const HARMLESS: [behaviour: string, input: string, output: string][] = [
    ['reserve memory that it never touches', 'reserve', '.'],
    ['leave by longjmp', 'jump', '.'],
    ['watch the clock', 'wait', '.'],
    ['ask for files, and gets none', 'open', '0.'],
  ];
  for (const [behaviour, input, output] of HARMLESS) {
    it(`may ${behaviour}`, () => {
      const outcome = limits(input);
      assert.deepEqual([outcome.ending, textOf(outcome.output)], ['exit', output]);
    });
  }

  it('keeps its exit code', () => assert.equal(limits('exit').exitCode, 3));

  it('keeps no more of a flood than the limit', () => {
    assert.equal(textOf(limits('print').output), 'YES\n'.repeat(LIMITS.outputBytes / 4));
  });

  it('takes the same time on each run, and just that much', () => {
    const { seconds, output } = limits('sum');
    assert.equal(textOf(output), '75025.');
    assert.equal(limits('sum', 1.01 * seconds).seconds, seconds);
    assert.equal(limits('sum', 0.99 * seconds).ending, 'time');
  });
});

describe('an exception', () => {
  const exceptions = runner(readFileSync('tests/programs/exceptions.cpp', 'utf8'), 'gnu++17');

  const CAUGHT: [behaviour: string, input: string, output: string][] = [
    ['is caught by its type', 'int', 'unwound 7'],
    ['may be a pointer', 'text', 'unwound found'],
    ['is caught as its second base', 'derived', 'unwound 2'],
    ['may come from the library', 'library', 'unwound logic'],
    ['may be thrown again', 'again', 'inner unwound 8'],
    ['is not how exit leaves', 'exit', ''],
  ];
  for (const [behaviour, input, output] of CAUGHT) {
    it(behaviour, () => {
      const outcome = exceptions(input);
      assert.deepEqual([outcome.ending, textOf(outcome.output)], ['exit', output]);
    });
  }

  it('that nothing catches aborts', () => assert.equal(exceptions('uncaught').ending, 'abort'));
});

describe('a build', () => {
  it('with checks reports the line of a bad index or a zero divisor', () => {
    const checked = runner(
      '#include <stdio.h>\nint a[8], i;\nint main() { scanf("%d", &i);\na[i] = 1;\nreturn 5 / i; }',
      'gnu11',
      'checked',
    );
    assert.match(textOf(checked('-1').errors), /^main.c:4:1: .* index -1 .* 'int\[8\]'/);
    assert.match(textOf(checked('0').errors), /^main.c:5:.* division by zero/);
    assert.equal(checked('7').ending, 'exit');
  });

  it('fails on a missing function, a missing main and a wrongly guessed type', () => {
    const MISSING = {
      search: 'int search(void); int main() { return search(); }',
      main: 'int mian() { return 0; }',
      srand: 'int main() { srand(1); }',
    };
    for (const [symbol, source] of Object.entries(MISSING)) {
      const { program, messages } = attempt(source, 'gnu11');
      assert.equal(program, undefined);
      assert.match(messages, new RegExp(`error: .*(undefined symbol|mismatch): ${symbol}$`, 'm'));
    }
  });

  it('loads only a precompiled header that the source includes', () => {
    const chosen = (source: string) => precompiledFor(source)?.header;
    assert.equal(chosen('#include <cstdio>\n// #include <iostream>'), undefined);
    assert.equal(chosen('#include <cstdio>\n #include<queue>'), 'algorithm');
    assert.equal(chosen('#include "iostream"\n#include <queue>'), 'iostream');
    assert.equal(chosen('#include <iostream>\n#include <bits/stdc++.h>'), 'bits/stdc++.h');
  });

  it('would have included all that a precompiled header holds', () => {
    const llvm = compiler();
    PRECOMPILED.forEach(({ within }, index) => {
      for (const name of within) {
        llvm.write('includes.cpp', Buffer.from(`#include <${name}>`));
        const paths = textOf(
          llvm.run(['clang++', '-std=gnu++17', '-M', 'includes.cpp']).output,
        ).split(/\s/);
        for (const { header } of PRECOMPILED.slice(0, index + 1)) {
          assert(
            paths.some((path) => path.endsWith(`/${header}`)),
            name,
          );
        }
      }
    });
  });
});
