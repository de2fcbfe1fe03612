// The page's own sentences about a test. Those about the program come from the tester.

import { plural, sentences, tr } from '../../../src/text/tr';
import type { Gap } from '../problem/gaps';
import type { ProblemFault, Progress, Report } from '../tester/report';
import { COMPILER_BYTES } from '../tester/session';
import { excerpt } from './outputs';

/** Why there is no result, or no more of one. */
export type Notice =
  | { readonly kind: 'welcome' | 'empty' | 'unknown-puzzle' | 'python' | 'java' }
  | { readonly kind: 'stopped' | 'search-stopped' | 'welcome-other' | 'foreign-reference' }
  | { readonly kind: 'gap'; readonly gap: Gap }
  | { readonly kind: 'problem-fault'; readonly fault: ProblemFault }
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
    case 'welcome-other':
      return {
        title: tr('Any problem, from any judge'),
        text: tr(
          'Besides your source, give an accepted solution and the shape of the input. You then get the smallest input on which the two differ, what your program did, and the line. Or drop the problem’s tests here, with or without those two.',
        ),
      };
    case 'gap':
      return { title: tr('The test cannot begin yet'), text: notice.gap.text() };
    case 'foreign-reference':
      return {
        title: tr('The accepted solution is not C or C++'),
        text: tr('The page compiles only those two. The command line also takes Python and Java.'),
        command: 'thinice test main.cpp --reference accepted.py --shape shape.txt',
      };
    case 'problem-fault': {
      const { text, input, said } = notice.fault;
      return {
        title: tr('No verdict, through no fault of your program'),
        text: text.charAt(0).toUpperCase() + text.slice(1),
        command: [input, said].flatMap((part) => (part ? excerpt(part) : [])).join('\n'),
      };
    }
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

export function describeScope({ test, files }: Report): string {
  if (files) {
    return tr('The test is made of %s', files);
  }
  if (!test.puzzle) {
    return tr("Compiled with Clang. Your judge's compiler may differ.");
  }
  return test.puzzle === 'bone'
    ? tr('Tested as bone (HDU 1010)')
    : tr('Tested as curling (POJ 3009)');
}

export function summarise({ test, failure, files }: Report): string {
  if (test.verdict === 'AC') {
    return sentences(
      files
        ? tr('Every answer is right.')
        : tr('All %d cases are right, and they cover every known mistake.', test.cases_tried),
      tr('That is no promise of acceptance: a judge has its own data and compiler.'),
    );
  }
  const isDrawn = files !== '' && test.input && !test.file;
  return sentences(
    failure?.text.trim() ?? '',
    isDrawn ? tr('If the problem does not allow this input, correct the shape.') : '',
  );
}
