// A finding in words. A case is called wrong only when the lines and the cases can be paired.

import type { Finding } from '../../model/finding';
import type { Test } from '../../model/tests';
import { plural, sentences, tr } from '../../text/tr';
import { grouped, puzzleName } from '../../text/words';
import { oversizeWarning } from './test-picker';

export interface Summary {
  readonly tone: 'good' | 'bad' | 'unsure';
  readonly title: string;
  readonly why: string;
  /** The report's case is drawn if it is surely or perhaps at fault. */
  readonly blame?: 'sure' | 'possible';
}

function ofRightAnswers({ report: { right, unknown } }: Finding): Summary {
  const why = tr(
    'This checks answers, not speed. If the judge still refuses your program, try the other kinds of cases.',
  );
  if (unknown > 0) {
    const title = tr(
      '%d case%s right; the solver could not decide %d more',
      right,
      plural(right),
      unknown,
    );
    return { tone: 'unsure', title, why };
  }
  const title =
    right === 1 ? tr('The answer is right') : tr('All %s answers are right', grouped(right));
  return { tone: 'good', title, why };
}

function ofNoAnswers({ paste }: Finding): Summary {
  const why = tr('Run your program on the test input, and paste what it prints.');
  if (paste.isSource) {
    return { tone: 'unsure', title: tr('This is source code, not output'), why };
  }
  const title =
    paste.echoed > 0
      ? tr('This is the input, with no answers')
      : tr('There are no answers in this text');
  return { tone: 'unsure', title, why };
}

function ofFewLines({ report, paste: { lines }, test: { cases }, lacksStart }: Finding): Summary {
  const count = tr('%d answer%s for %d cases', lines, plural(lines), cases);
  const advice = tr(
    'A console keeps only its last lines, so send the output to a file, as in step 2.',
  );
  if (lacksStart) {
    const why = tr(
      'They are right for the last cases, so the start of the output seems to be lost.',
    );
    return { tone: 'unsure', title: count, why: sentences(why, advice) };
  }
  if (report.fault === 'missing-line') {
    const why = tr(
      '%s, and they are right. The program may have crashed or stopped reading there, or the paste is cut short.',
      count,
    );
    return {
      tone: 'bad',
      title: tr('Case %d has no answer', report.caseNumber),
      why,
      blame: 'sure',
    };
  }
  const why = tr(
    'There is no telling which cases they answer. If the first is for case 1, then case %d is wrong.',
    report.caseNumber,
  );
  return { tone: 'unsure', title: count, why: sentences(why, advice), blame: 'possible' };
}

function ofManyLines({ report, paste: { lines }, test: { cases } }: Finding): Summary {
  const why = sentences(
    tr('It has %d lines for %d case%s.', lines, cases, plural(cases)),
    report.fault === 'extra-line'
      ? report.why
      : tr(
          'Does the program print more than once for a case, or does the paste hold more than one run?',
        ),
  );
  return { tone: 'bad', title: tr('The output has too many lines'), why };
}

function ofStrayLine({ report, paste }: Finding): Summary {
  const mixed = tr(
    'The console may have mixed the input into it, so send the output to a file, as in step 2.',
  );
  return {
    tone: paste.echoed > 0 ? 'unsure' : 'bad',
    title: tr('Line %d is not an answer', report.outputLine),
    why: sentences(report.why, paste.echoed > 0 ? mixed : ''),
  };
}

export function summaryOf(finding: Finding): Summary {
  const { report, paste, test } = finding;
  if (report.fault === 'none') {
    return ofRightAnswers(finding);
  }
  if (paste.isSource || paste.lines === 0) {
    return ofNoAnswers(finding);
  }
  if (report.fault === 'not-an-answer') {
    return ofStrayLine(finding);
  }
  if (paste.lines !== test.cases) {
    return paste.lines < test.cases ? ofFewLines(finding) : ofManyLines(finding);
  }
  return {
    tone: 'bad',
    title: tr('Case %d is wrong', report.caseNumber),
    why: report.why,
    blame: 'sure',
  };
}

export function nameOf({ puzzle, kind, seed, cases, text }: Test): string {
  const header = text.slice(0, text.indexOf('\n'));
  switch (kind) {
    case 'traps':
      return tr('the traps for %s', puzzleName(puzzle));
    case 'edge':
      return tr('the edge cases for %s, seed %d', puzzleName(puzzle), seed);
    case 'random':
      return tr('the random boards for %s, seed %d', puzzleName(puzzle), seed);
    case 'own':
      return tr('the input of %d case%s that begins “%s”', cases, plural(cases), header);
  }
}

/** What was judged against what, and what was left out. */
export function notesOf({ test, paste: { echoed, foreign, pauses, exitCode } }: Finding): string {
  return sentences(
    tr('Checked against %s.', nameOf(test)),
    oversizeWarning(test),
    echoed > 0
      ? tr(
          'Left out %d line%s of echoed input; a program that prints its input itself would be refused.',
          echoed,
          plural(echoed),
        )
      : '',
    foreign > 0
      ? tr('Left out %d line%s of the console’s own text.', foreign, plural(foreign))
      : '',
    pauses ? tr('If your source pauses for a key, take that out before you submit it.') : '',
    exitCode
      ? tr(
          'The program ended with code %s, not 0, which a judge may call a runtime error.',
          exitCode,
        )
      : '',
  );
}
