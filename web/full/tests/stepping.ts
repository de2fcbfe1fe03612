// The recorded run under WebAssembly, and its picture on the board.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import type { Board } from '../../src/engine/types';
import type { RecordedRun } from '../src/tester/report';
import { Search } from '../src/ui/run/search';
import { CURLING, edited, lineOf, WRONG_BOUND } from './sources';
import { testSource } from './tester';

describe('a recorded run', () => {
  it('flags the step at which a search refuses a right move', async () => {
    const { report } = await testSource(WRONG_BOUND, { puzzle: 'bone' });
    const flagged = report?.run?.steps.filter(({ wrong }) => wrong) ?? [];
    assert.deepEqual(
      flagged.map(({ line }) => line),
      [lineOf(WRONG_BOUND, 'c >= rows')],
    );
    assert(report?.run?.visits[flagged[0]?.visit ?? 0]?.cell);
  });

  it('follows C++', async () => {
    const source = edited(CURLING, 'best > 10', 'best > 1');
    const { report } = await testSource(source, { puzzle: 'curling' });
    const printed = report?.run?.steps.map((step) => step.printed ?? '').join('');
    assert.equal(printed, report?.test.actual);
  });

  const board: Board = { puzzle: 'bone', rows: 2, columns: 2, steps: 2, cells: '2003' };
  const none = new Int32Array();
  const library = {
    replay: () => ({ verdict: 'unfinished', stuck: false, stops: none, broken: none }) as const,
  };
  const run: RecordedRun = {
    from_start: true,
    to_end: true,
    visits: {
      1: { parent: 0, cell: [1, 1] },
      2: { parent: 1, cell: [1, 2] },
      3: { parent: 2, cell: [1, 3] },
      4: { parent: 0, cell: [1, 1] },
    },
    steps: [1, 2, 3, 1, 4].map((visit) => ({
      line: 1,
      reads: [],
      writes: [],
      visit,
      wrong: visit === 4,
    })),
  };

  it('moves the dog on and back, keeps it on the board, and marks where it has been', () => {
    const search = new Search(run, board, library, true);
    const seen = [0, 1, 2, 3].map((index) => {
      const { replay, marks, refused } = search.pictureAt(index);
      return [replay?.stops.join(), marks, refused];
    });
    assert.deepEqual(seen, [
      ['', '1000', undefined],
      ['1', '1100', undefined],
      ['1', '1100', 'R'],
      ['', '1100', undefined],
    ]);
  });

  it('draws no move that belongs to another case of the input', () => {
    const search = new Search(run, board, library, false);
    assert.deepEqual(
      [1, 4].map((index) => search.pictureAt(index).marks),
      ['0000', '1000'],
    );
  });
});
