// What keeps a problem from being tested on, and can be seen without a compiler.

import { isSource } from '../../../src/model/console';
import { tr } from '../../../src/text/tr';
import type { Problem } from './problem';

/** The tabs of the editor. */
export type Part = 'source' | 'reference' | 'shape' | 'tests';

export interface Gap {
  /** Where to mend it. */
  readonly part: Part;
  /** It is asked for again when the language changes. */
  readonly text: () => string;
}

export const programAsShape = () =>
  tr(
    'This is a program, not a shape. If it is the accepted one, it belongs under “Accepted solution”.',
  );

const squeezed = (text: string) => text.replace(/\s+/g, '');

export function gapIn(problem: Problem, source: string): Gap | undefined {
  const { reference, shape, tests, seconds, tolerance } = problem;
  const [hasReference, hasShape] = [reference.trim() !== '', shape.trim() !== ''];
  const unanswered = tests.find(({ answer }) => answer === undefined)?.name ?? '';
  const gaps: [isThere: boolean, Part, () => string][] = [
    [isSource(shape), 'shape', programAsShape],
    [
      !hasReference && (hasShape || tests.length === 0),
      'reference',
      () =>
        hasShape
          ? tr('The inputs of a shape need their answers. Paste an accepted solution.')
          : tr('Paste an accepted solution and give a shape, or add tests.'),
    ],
    [
      !hasShape && tests.length === 0,
      'shape',
      () => tr('The accepted solution needs inputs. Give a shape, or add tests.'),
    ],
    [
      !hasReference && unanswered !== '',
      'tests',
      () => tr('%s has no answer. Add its .out or .ans file, or an accepted solution.', unanswered),
    ],
    [
      squeezed(reference) === squeezed(source),
      'source',
      () =>
        tr(
          'Your source and the accepted solution are the same program. Put the one that fails under “Your source”.',
        ),
    ],
    [
      !(seconds >= 0 && seconds <= 60 && tolerance >= 0 && tolerance < 1),
      'tests',
      () => tr('The time limit is a number up to 60. The error is one below 1, such as 1e-6.'),
    ],
  ];
  const found = gaps.find(([isThere]) => isThere);
  return found && { part: found[1], text: found[2] };
}
