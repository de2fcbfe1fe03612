// The library's reasons and mistakes in Simplified Chinese. For one that is not known here, the
// library's own English stands.

import type { Board, Explanation, Role } from '../engine/types';

function boneReason({ reason, lower, upper }: Explanation, steps: number): string | undefined {
  const [needed, given] = steps % 2 === 0 ? ['奇', '偶'] : ['偶', '奇'];
  const reasons: Partial<Record<string, string>> = {
    'walled-off': '墙把 S 和 D 隔开了。无论 T 是多少，都只能走到标出的格子。',
    parity:
      `把格子像国际象棋棋盘那样染色，每走一步颜色就变一次。S 和 D ${steps % 2 === 0 ? '异' : '同'}色，` +
      `所以任何路线的步数都是${needed}数，而 ${steps} 是${given}数。`,
    'too-far': `门太远了：最短路线也要 ${lower} 步，而 T 只有 ${steps}。`,
    'too-long': `T 太大了：任何路线都不超过 ${upper} 步，凑不够 ${steps} 步。`,
    residue: `通道的结构限定了路线长度的余数，${steps} 步不符合。`,
    'no-such-length': `从 S 能走到 D，但没有一条路线恰好是 ${steps} 步。`,
  };
  return reasons[reason ?? ''];
}

function curlingReason(
  { reason, lower, upper }: Explanation,
  maxThrows: number,
): string | undefined {
  const reasons: Partial<Record<string, string>> = {
    stuck: '第一次投掷就无路可走：每个方向不是紧挨着障碍，就是会滑出场地。',
    unreachable: '无论投掷多少次，冰壶都到不了终点。',
    exhausted: '所有投法都已试过，没有一种能到达终点。',
    'throw-limit':
      lower === upper
        ? `最少需要投掷 ${lower} 次，超过了 ${maxThrows} 次的上限。`
        : `${maxThrows} 次以内无法到达终点。`,
  };
  return reasons[reason ?? ''];
}

function caption({ role, route, marks }: Explanation, board: Board): string {
  const captions: Partial<Record<Role, string>> = {
    shortest: '图中是最短路线。',
    longest: `图中是最长的路线，共 ${route.length} 步。`,
    'near-miss': `图中的路线是 ${route.length} 步。`,
    'over-limit': `图中的路线投掷了 ${route.length} 次。`,
    'best-so-far': `图中是目前找到的最好路线，投掷 ${route.length} 次。`,
  };
  return (
    captions[role] ?? (marks && board.puzzle === 'curling' ? '冰壶可能到达的格子都已标出。' : '')
  );
}

const UNDECIDED: Partial<Record<string, string>> = {
  cancelled: '搜索已取消，还没有结论。',
  'work-limit': '搜索量已达上限，还没有结论。',
  'memory-limit': '内存已达上限，还没有结论。',
};

export function reason(scene: Explanation, board: Board, maxThrows: number): string {
  const bone = board.puzzle === 'bone';
  if (scene.status === 'solved') {
    return bone
      ? `沿这条路线，恰好第 ${scene.route.length} 步到达门口。`
      : `这条路线投掷 ${scene.route.length} 次到达终点，没有更短的了。`;
  }
  const cause =
    UNDECIDED[scene.reason ?? ''] ??
    (bone ? boneReason(scene, board.steps) : curlingReason(scene, maxThrows));
  return cause === undefined ? scene.explanation : cause + caption(scene, board);
}

export const MISTAKES: Partial<Record<string, [behaviour: string, advice: string]>> = {
  'at-most-t': ['把提前到达也算作成功', '门只在第 T 秒打开，而且不能停下来等。'],
  'shortest-only': ['只尝试了最短路线', '绕一点路，也许正好能准时到达。'],
  'start-reused': ['允许路线再次经过 S', '迈出第一步之后，起点那一格会怎样？'],
  'through-door': ['穿过 D 之后又绕回 D', '门所在的格子和别的格子一样会下沉。'],
  'answer-spelling': ['把 YES 或 NO 拼错了', '评测机逐个字母比较，大小写也要一致。'],
  'no-parity-cut': [
    '答案正确，但缺少奇偶剪枝而太慢',
    '把格子像国际象棋棋盘那样染色。每走一步，颜色会怎样？',
  ],
  'start-blocks': ['不让冰壶滑过起点', '冰壶离开之后，起点那一格是什么？'],
  'blocks-stay': ['从不移除障碍', '撞上障碍的那次投掷会改变场地。'],
  'adjacent-throw': ['会撞碎紧挨着的障碍', '冰壶得先动起来，才能撞到东西。'],
  'edge-stops': ['让本该滑出场地的冰壶停在了边上', '场地没有围栏。'],
  'goal-needs-stop': ['只有恰好停在终点才算成功', '终点后面不需要有障碍。'],
  'must-turn': ['从不连续朝同一方向投掷', '刚撞碎障碍时，冰壶前方是什么？'],
  'visited-cells': ['从不回到停过的格子', '场地变了，同一个格子就是新的局面。'],
  'first-found': ['输出了最先找到的路线的长度', '搜索最先遇到的路线未必最短。'],
  'limit-9': ['只允许投掷 9 次', '第 10 次投掷到达终点也算成功。检查一下计数从几开始。'],
  'limit-11': ['允许投掷 11 次', '第 10 次就是最后一次。检查一下计数从几开始。'],
  'no-undo': ['回溯时没有恢复现场', '一次尝试结束后，给下一次留下了什么？'],
  'rows-columns-swapped': ['把行数和列数读反了', '第一行的几个数里，哪个才是行数？'],
  'stale-state': ['单独跑每组数据都对，连着跑就错', '哪些变量和数组还留着上一组数据的值？'],
};
