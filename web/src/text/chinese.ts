// The page in Simplified Chinese. The reader's messages stay as the command line prints them.

import type { CheckFault, Puzzle } from '../engine/types';
import { MISTAKES, reason } from './chinese-reasons';
import { english, type Words } from './english';

const DIRECTIONS = { U: '上', D: '下', L: '左', R: '右' };
const CELLS = {
  bone: { 0: '地板', 1: '墙', 2: '起点', 3: '门' },
  curling: { 0: '冰面', 1: '障碍', 2: '起点', 3: '终点' },
};
const FAULTS: Record<CheckFault, string> = {
  none: '',
  'wrong-answer': '答案不正确。',
  misspelt: '意思对了，但写法和评测机要求的不同。',
  'not-an-answer': '这不是一个答案。请不要输出提示语或调试信息。',
  'bad-route': '给出的路线不合规则、没有到达终点，或与答案不符。',
  'not-shortest': '这条路线能到达终点，但不是最短的。',
  'missing-line': '输出提前结束了。程序可能中途崩溃，或者没有读完全部数据。',
  'extra-line': '所有数据都答完之后还有输出。是不是把结束标志也当成了一组数据？',
};

const moves = (number: number, puzzle: Puzzle) =>
  `${number} ${puzzle === 'bone' ? '步' : '次投掷'}`;

const labels: Words['labels'] = {
  title: 'Thin Ice 演练场',
  tagline: 'HDU 1010 与 POJ 3009 的精确求解器',
  pages: '页面',
  playground: '演练场',
  check: '检查我的程序',
  otherLanguage: 'English',
  theme: '深色主题',
  footer: '所有计算都在本页面中完成，你粘贴的内容不会离开你的设备。',

  input: '输入',
  inputPlaceholder: '粘贴任意一题的输入文件',
  examples: '示例',
  boneExample: '骨头的诱惑',
  curlingExample: '冰壶',
  open: '打开…',
  clear: '清空',
  undo: '撤销',
  fault: '输入有误',
  showFault: '跳到该行',
  answers: '答案',
  copyAnswers: '复制',
  noThrowLimit: '允许投掷超过 10 次',
  liftLimit: '取消上限',

  stage: '当前数据',
  modes: '对地图的操作',
  watch: '演示',
  play: '试玩',
  edit: '编辑',
  case: '数据',
  previousCase: '上一组',
  nextCase: '下一组',
  zoomIn: '放大',
  zoomOut: '缩小',
  stepBack: '上一步',
  stepForward: '下一步',
  time: '已走步数',
  up: '上',
  down: '下',
  left: '左',
  right: '右',
  restart: '重来',
  tools: '画笔',
  rows: '行数',
  columns: '列数',
  emptyBoard: '清空地图',
  editLocked: '请先改正输入中的错误，否则编辑会丢掉错误之后的内容。',
  level: '新关卡',
  puzzle: '题目',
  bone: '骨头的诱惑（HDU 1010）',
  curling: '冰壶（POJ 3009）',
  moves: '步数',
  unique: '唯一解',
  copyBoard: '复制为评测输入',
  copyLink: '复制链接',

  testStep: '获取测试输入',
  testKind: '数据',
  traps: '针对常见错误的数据',
  edge: '边界数据',
  random: '随机数据',
  own: '演练场中的输入',
  seed: '随机种子',
  copyTest: '复制输入',
  downloadTest: '下载 input.txt',
  runStep: '用它运行你的程序',
  runHow: '把它粘贴到程序的窗口里，或者在命令提示符或终端中运行：',
  outputStep: '粘贴程序的输出',
  outputPlaceholder: '每行一个答案',
  result: '结果',
  expected: '正确答案',
  actual: '你的输出',
  openCase: '在演练场中打开',
};

export const chinese: Words = {
  labels,
  sentences: (...parts) => parts.join(''),
  rules: {
    bone: '骨头的诱惑（HDU 1010）：每秒走一步，恰好在第 T 秒到达门 D。走过的地板会下沉。',
    curling: '冰壶（POJ 3009）：用最少的投掷次数到达终点 G。冰壶会一直滑到撞上障碍，障碍随即碎掉。',
  },
  keys: {
    watch: '← → 单步；选中地图后，空格键播放或暂停。',
    play: '方向键或 WASD 移动，Z 撤销，H 提示，R 重来。',
    edit: '起点和终点可以拖动。方向键移动光标，空格键绘制，X . S D 设置格子，Z 撤销。',
  },

  stop: '停止',
  resume: '继续',
  run: '播放',
  pause: '暂停',
  askHint: '提示',
  generate: '生成',
  saveSvg: '保存 SVG',
  copied: '已复制。',
  notCopied: '浏览器不允许复制。',
  linkTooLong: '输入太长，无法放进链接。',
  damagedLink: '链接已损坏，其中的输入可能不完整。',
  fileTooLarge: (megabytes) => `文件超过了 ${megabytes} MB。命令行版本可以读取任意大小的文件。`,
  failure: (cause) => `操作失败：${cause}`,
  cannotStart: (cause) => `求解器未能启动，请使用支持 WebAssembly 的较新浏览器。（${cause}）`,

  longInput: '输入很长，这里只显示开头。要更换，请直接粘贴或先清空。',
  note: (line, text) => `第 ${line} 行：${text}`,
  caseCount: (cases, left) => `共 ${cases} 组${left > 0 && cases > 1 ? `，还剩 ${left} 组` : ''}`,
  boardSize: ({ puzzle, rows, columns, steps }) =>
    puzzle === 'bone' ? `${rows} × ${columns}，T = ${steps}` : `宽 ${columns}，高 ${rows}`,
  boardLabel: ({ puzzle, rows, columns }) => `${labels[puzzle]}的地图，${rows} 行 ${columns} 列`,

  noCases: '还没有数据。请粘贴输入文件、选择示例，或在“编辑”中生成关卡。',
  noCaseBeforeFault: '没有读到任何数据，请看输入框下方的提示。',
  reading: '正在读取…',
  solving: '正在搜索…',
  stopped: '已中途停止。',
  throwsAtLeast: (throws) => `至少需要投掷 ${throws} 次。`,
  reason,

  moveCount: (puzzle, made, allowed) =>
    `${puzzle === 'bone' ? '步数' : '投掷'}：${made}${allowed < 0 ? '' : ` / ${allowed}`}`,
  aim: ({ puzzle, steps }) =>
    `${puzzle === 'bone' ? `恰好用 ${steps} 步走到门口` : '把冰壶滑到终点'}。可以滑动、点按或使用方向键。`,
  refusal: (verdict, puzzle) => {
    if (verdict === 'off-board') {
      return puzzle === 'bone' ? '那边已经是地图的边界了。' : '这样冰壶会滑出场地。';
    }
    if (verdict === 'revisits') {
      return '那块地板已经沉下去了。';
    }
    return puzzle === 'bone' ? '有墙挡着。' : '不能朝紧挨着的障碍投掷。';
  },
  victory: (puzzle, made, best) => {
    const verdict = best === made ? '这已经是最优解。' : `最少只需 ${best ?? ''} 次。`;
    return `成功！共 ${moves(made, puzzle)}。${puzzle === 'bone' || best === undefined ? '' : verdict}`;
  },
  tooEarly: (made, steps) => `来早了：现在是第 ${made} 秒，门在第 ${steps} 秒才开。`,
  outOfMoves: (puzzle) => `${puzzle === 'bone' ? '时间到了' : '投掷次数用完了'}。请撤销或重来。`,
  hint: (hint, puzzle) => {
    switch (hint.kind) {
      case 'move':
        return `向${DIRECTIONS[hint.direction]}。还需 ${moves(hint.moves, puzzle)}即可成功。`;
      case 'undo':
        return `从这里已经无法成功，请撤销 ${moves(hint.moves, puzzle)}。`;
      case 'hopeless':
        return '在规定的步数内，这张地图无解。';
      case 'unknown':
        return '搜索时内存不足，无法给出提示。';
    }
  },

  cellName: (puzzle, cell) => CELLS[puzzle][cell],
  cursor: (row, column, cell) => `第 ${row} 行第 ${column} 列：${cell}`,
  boardTooSmall: '地图至少要放得下起点和终点。',
  noLevel: ({ impossible }) =>
    impossible
      ? '不存在符合这些条件的关卡。请加大地图或调整步数。'
      : '没有找到符合条件的关卡。请再试一次，或者加大地图、减少步数。',

  generating: '正在生成…',
  checking: '正在检查…',
  noOwnInput: '演练场中的输入为空，或者有错误。',
  awaitingOutput: '粘贴程序的输出后，结果会显示在这里。',
  nothing: '（无）',
  givenRoute: '图中是你的路线中合乎规则的部分。',
  reportTitle: ({ fault, right, unknown, caseNumber }) => {
    if (fault === 'none') {
      return unknown > 0
        ? `${right} 组正确，另有 ${unknown} 组求解器未能判定`
        : `${right} 组答案全部正确`;
    }
    if (fault === 'extra-line') {
      return '输出的行数过多';
    }
    return `第 ${caseNumber} 组数据${fault === 'missing-line' ? '没有答案' : '出错'}`;
  },
  reportWhy: ({ fault, outputLine }) =>
    (outputLine > 0 ? `输出的第 ${outputLine} 行：` : '') + FAULTS[fault],
  reportCaveat: '这里只检查答案，不检查速度。如果评测仍不通过，可以再试试其他几类数据。',
  mistake: (diagnosis) => {
    const known = MISTAKES[diagnosis.mistake];
    return known ? `你的程序看起来${known[0]}。` : english.mistake(diagnosis);
  },
  advice: ({ mistake, advice }) => MISTAKES[mistake]?.[1] ?? advice,
  evidence: ({ mistake, agreed, probes }) =>
    `在你的程序或已知错误“${mistake}”答错的 ${probes} 组数据中，两者有 ${agreed} 组输出相同。`,
  noKnownMistake: '这份输出不符合任何已知的错误。',
};
