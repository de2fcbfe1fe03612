// The page in English. Reasons, faults and mistakes come in the library's own words.

import type {
  Board,
  Cell,
  Diagnosis,
  Explanation,
  Hint,
  NoLevel,
  Puzzle,
  Report,
  Verdict,
} from '../engine/types';

const DIRECTIONS = { U: 'up', D: 'down', L: 'left', R: 'right' };
const CELLS = {
  bone: { 0: 'Floor', 1: 'Wall', 2: 'Start', 3: 'Door' },
  curling: { 0: 'Ice', 1: 'Block', 2: 'Start', 3: 'Goal' },
};

const count = (number: number, noun: string) =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
const moves = (number: number, puzzle: Puzzle) =>
  count(number, puzzle === 'bone' ? 'step' : 'throw');
const sentence = (phrase: string) => `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}.`;

/** For the elements of index.html that name them. */
const labels = {
  title: 'Thin Ice playground',
  tagline: 'Exact answers for HDU 1010 and POJ 3009',
  pages: 'Pages',
  playground: 'Playground',
  check: 'Check my program',
  otherLanguage: '中文',
  theme: 'Dark theme',
  footer: 'Everything runs in this page. Nothing that you paste leaves your device.',

  input: 'Input',
  inputPlaceholder: 'Paste an input file of either puzzle',
  examples: 'Examples',
  boneExample: 'Bone',
  curlingExample: 'Curling',
  open: 'Open…',
  clear: 'Clear',
  undo: 'Undo',
  fault: 'The input has a fault',
  showFault: 'Go to the line',
  answers: 'Answers',
  copyAnswers: 'Copy',
  noThrowLimit: 'Allow more than 10 throws',
  liftLimit: 'Lift the limit',

  stage: 'The chosen case',
  modes: 'What to do with the board',
  watch: 'Watch',
  play: 'Play',
  edit: 'Edit',
  case: 'Case',
  previousCase: 'Previous case',
  nextCase: 'Next case',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  time: 'Moves made',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  restart: 'Restart',
  tools: 'What to draw',
  rows: 'Rows',
  columns: 'Columns',
  emptyBoard: 'Clear board',
  editLocked: 'Mend the fault in the input first: an edit would drop the text after it.',
  level: 'New level',
  puzzle: 'Puzzle',
  bone: 'Bone (HDU 1010)',
  curling: 'Curling (POJ 3009)',
  moves: 'Moves',
  unique: 'One solution',
  copyBoard: 'Copy as judge input',
  copyLink: 'Copy link',

  testStep: 'Take a test input',
  testKind: 'Cases',
  traps: 'Traps for known mistakes',
  edge: 'Edge cases',
  random: 'Random boards',
  own: 'The playground’s input',
  seed: 'Seed',
  copyTest: 'Copy input',
  downloadTest: 'Download input.txt',
  runStep: 'Run your program on it',
  runHow: 'Paste it into your program’s window, or in Command Prompt or a shell run:',
  outputStep: 'Paste what it printed',
  outputPlaceholder: 'One answer on each line',
  result: 'Result',
  expected: 'Expected',
  actual: 'Your output',
  openCase: 'Open in the playground',
};

export const english = {
  labels,
  sentences: (...parts: string[]) => parts.filter(Boolean).join(' '),
  rules: {
    bone: 'Bone (HDU 1010): reach the door D at second T exactly, one step a second. The floor sinks behind you.',
    curling:
      'Curling (POJ 3009): reach the goal G in the fewest throws. The stone slides until it hits a block, which breaks.',
  },
  keys: {
    watch: '← and → step; on the board, Space runs and pauses.',
    play: 'Arrow keys or WASD move; Z undoes, H hints, R restarts.',
    edit: 'Drag S or the goal to move it. Arrow keys move the cursor; Space draws; X . S D set a cell; Z undoes.',
  },

  stop: 'Stop',
  resume: 'Resume',
  run: 'Run',
  pause: 'Pause',
  askHint: 'Hint',
  generate: 'Generate',
  saveSvg: 'Save SVG',
  copied: 'Copied.',
  notCopied: 'The browser did not allow copying.',
  linkTooLong: 'This input is too long for a link.',
  damagedLink: 'This link is damaged, so its input may be too.',
  fileTooLarge: (megabytes: number) =>
    `That file is over ${megabytes} MB. The command line reads files of any size.`,
  failure: (cause: string) => `That did not work: ${cause}.`,
  cannotStart: (cause: string) =>
    `The solver did not start. It needs a recent browser with WebAssembly. (${cause})`,

  longInput:
    'This input is long, so only its start is shown. Paste over it or clear it to change it.',
  note: (line: number, text: string) => `Line ${line}: ${text}`,
  caseCount: (cases: number, left: number) =>
    count(cases, 'case') + (left > 0 && cases > 1 ? `, ${left.toLocaleString('en')} to go` : ''),
  boardSize: ({ puzzle, rows, columns, steps }: Board) =>
    puzzle === 'bone' ? `${rows} × ${columns}, T = ${steps}` : `${columns} wide, ${rows} high`,
  boardLabel: ({ puzzle, rows, columns }: Board) =>
    `A ${puzzle} board of ${count(rows, 'row')} and ${count(columns, 'column')}`,

  noCases:
    'There is no case yet. Paste an input file, pick an example, or generate a level under Edit.',
  noCaseBeforeFault: 'No case could be read. See the message under the input.',
  reading: 'Reading…',
  solving: 'Searching…',
  stopped: 'Stopped before the end.',
  throwsAtLeast: (throws: number) => `Any route takes at least ${count(throws, 'throw')}.`,
  reason: ((scene, board) => {
    if (scene.status !== 'solved') {
      return scene.explanation;
    }
    const length = moves(scene.route.length, board.puzzle);
    return board.puzzle === 'bone'
      ? `This route reaches the door in exactly ${length}.`
      : `This route wins in ${length}, and none is shorter.`;
  }) as (scene: Explanation, board: Board, maxThrows: number) => string,

  moveCount: (puzzle: Puzzle, made: number, allowed: number) =>
    `${puzzle === 'bone' ? 'Steps' : 'Throws'}: ${made}${allowed < 0 ? '' : ` / ${allowed}`}`,
  aim: ({ puzzle, steps }: Board) =>
    puzzle === 'bone'
      ? `Reach the door in exactly ${count(steps, 'step')}. Swipe, tap or use the arrows.`
      : 'Slide the stone to the goal. Swipe, tap or use the arrows.',
  refusal: (verdict: Verdict, puzzle: Puzzle): string => {
    if (verdict === 'off-board') {
      return puzzle === 'bone' ? 'The board ends there.' : 'The stone would slide off the board.';
    }
    if (verdict === 'revisits') {
      return 'That floor has sunk.';
    }
    return puzzle === 'bone'
      ? 'A wall is in the way.'
      : 'You cannot throw at a block right next to the stone.';
  },
  victory: (puzzle: Puzzle, made: number, best: number | undefined) => {
    const verdict = best === made ? ' Nobody can do better.' : ` It can be done in ${best ?? ''}.`;
    return `You won in ${moves(made, puzzle)}!${puzzle === 'bone' || best === undefined ? '' : verdict}`;
  },
  tooEarly: (made: number, steps: number) =>
    `Too early: it is second ${made}, and the door opens at second ${steps}.`,
  outOfMoves: (puzzle: Puzzle): string =>
    puzzle === 'bone'
      ? 'Time is up. Undo, or restart.'
      : 'That was the last throw. Undo, or restart.',
  hint: (hint: Hint, puzzle: Puzzle): string => {
    switch (hint.kind) {
      case 'move':
        return `Go ${DIRECTIONS[hint.direction]}. You can win in ${moves(hint.moves, puzzle)}.`;
      case 'undo':
        return `There is no win from here. Undo ${moves(hint.moves, puzzle)}.`;
      case 'hopeless':
        return 'No route wins on this board in the moves allowed.';
      case 'unknown':
        return 'The search ran out of memory, so there is no hint.';
    }
  },

  cellName: (puzzle: Puzzle, cell: Cell) => CELLS[puzzle][cell],
  cursor: (row: number, column: number, cell: string) => `Row ${row}, column ${column}: ${cell}`,
  boardTooSmall: 'A board needs room for a start and a goal.',
  noLevel: ({ why }: NoLevel) => sentence(why),

  generating: 'Generating…',
  checking: 'Checking…',
  noOwnInput: 'The playground’s input is empty, or has a fault.',
  awaitingOutput: 'The result appears here once you paste your program’s output.',
  nothing: '(nothing)',
  givenRoute: 'This is your route, as far as it is legal.',
  reportTitle: ({ fault, right, unknown, caseNumber }: Report) => {
    if (fault === 'none') {
      return unknown > 0
        ? `${count(right, 'case')} right; the solver could not decide ${unknown} more`
        : right === 1
          ? 'The answer is right'
          : `All ${count(right, 'answer')} are right`;
    }
    if (fault === 'extra-line') {
      return 'The output has too many lines';
    }
    return fault === 'missing-line'
      ? `Case ${caseNumber} has no answer`
      : `Case ${caseNumber} is wrong`;
  },
  reportWhy: ({ why }: Report) => why,
  reportCaveat:
    'This checks answers, not speed. If the judge still refuses your program, try the other kinds of cases.',
  mistake: ({ behaviour }: Diagnosis) => `Your program behaves like one that ${behaviour}.`,
  advice: ({ advice }: Diagnosis) => advice,
  evidence: ({ mistake, agreed, probes }: Diagnosis) =>
    `It agrees with the known mistake “${mistake}” on ${agreed} of the ${probes} cases where either is wrong.`,
  noKnownMistake: 'No known mistake matches this output.',
};

export type Words = typeof english;
