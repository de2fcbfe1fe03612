// The page's own sentences about a test. Those about the program come from the tester.

import { plural, sentences, tr } from '../../../src/text/tr';
import type { Progress, Report } from '../tester/report';
import { COMPILER_BYTES } from '../tester/session';

/** Why there is no result, or no more of one. */
export type Notice =
  | { readonly kind: 'welcome' | 'empty' | 'unknown-puzzle' | 'python' | 'java' }
  | { readonly kind: 'stopped' | 'search-stopped' }
  | { readonly kind: 'not-downloaded' | 'broken'; readonly detail: string };

export type Activity = Progress | { readonly stage: 'starting' | 'downloading'; count: number };

export interface Advice {
  readonly title: string;
  readonly text: string;
  readonly command?: string;
}

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

function commandLineAdvice(language: string, file: string): Advice {
  return {
    title: tr('This looks like %s', language),
    text: tr(
      'The page compiles only C and C++. The command line tests this source and finds its faulty line: install thinice, save the source, and run this. Or check its output by hand, below.',
    ),
    command: `thinice ${file}`,
  };
}

export function adviceFor(notice: Notice): Advice {
  switch (notice.kind) {
    case 'welcome':
      return {
        title: tr('From Wrong Answer to the faulty line'),
        text: tr(
          'Paste your solution of HDU 1010 or POJ 3009. It is compiled and tested right here, and you get a small board that it fails on, the mistake and the line. The first test downloads %d MB of compiler; after that it works offline.',
          megabytes(COMPILER_BYTES),
        ),
      };
    case 'empty':
      return {
        title: tr('There is no source yet'),
        text: tr('Paste your C or C++ here, or drop its file.'),
      };
    case 'stopped':
      return { title: tr('The test was stopped'), text: '' };
    case 'search-stopped':
      return { title: '', text: tr('The search for the faulty line was stopped.') };
    case 'unknown-puzzle':
      return {
        title: tr('Which puzzle is this for?'),
        text: tr('It compiles, but it answers the input of neither.'),
      };
    case 'python':
      return commandLineAdvice('Python', 'main.py');
    case 'java':
      return commandLineAdvice('Java', 'Main.java');
    case 'not-downloaded':
      return {
        title: tr('The compiler could not be downloaded'),
        text:
          location.protocol === 'file:'
            ? tr('This page needs a web server. Run this in its folder, and open localhost:8000.')
            : tr('Check your connection, and test again. (%s)', notice.detail),
        command: location.protocol === 'file:' ? 'python3 -m http.server' : '',
      };
    case 'broken':
      return {
        title: tr('The test could not finish'),
        text: tr(
          'That says nothing of your program. The browser may be short of memory; the command line does the same test. (%s)',
          notice.detail,
        ),
        command: 'thinice main.cpp',
      };
  }
}

export function describeActivity({ stage, count }: Activity): string {
  switch (stage) {
    case 'starting':
      return tr('Starting the compiler…');
    case 'downloading':
      return tr(
        'Downloading the compiler: %d of %d MB',
        megabytes(count),
        megabytes(COMPILER_BYTES),
      );
    case 'compiling':
      return tr('Compiling…');
    case 'testing':
      return tr('Testing: run %d', count);
    case 'checking':
    case 'preparing':
      return tr('Looking for the faulty line…');
    case 'searching':
      return tr('Looking for the faulty line: %d change%s tried', count, plural(count));
    case 'confirming':
      return tr('Trying a change on the whole test…');
  }
}

export function describeScope({ test }: Report): string {
  if (!test.puzzle) {
    return tr("Compiled with Clang. Your judge's compiler may differ.");
  }
  return test.puzzle === 'bone'
    ? tr('Tested as bone (HDU 1010)')
    : tr('Tested as curling (POJ 3009)');
}

export function summarise({ test, failure }: Report): string {
  if (test.verdict === 'AC') {
    return sentences(
      tr('All %d cases are right, and they cover every known mistake.', test.cases_tried),
      tr('That is no promise of acceptance: a judge has its own data and compiler.'),
    );
  }
  return failure?.text.trim() ?? '';
}
