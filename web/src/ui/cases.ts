// The list of answers. Only the rows in sight exist, so its length costs nothing.

import { JUDGE_THROWS, NO_LIMIT } from '../engine/types';
import type { Entry } from '../model/answers';
import type { Workspace } from '../model/workspace';
import { plural, tr } from '../text/tr';
import { boardSize, grouped } from '../text/words';
import { button, create, element, field, setEnabled, setText } from './dom';
import { copy } from './transfer';

const ROW_HEIGHT = 36;
/** Browsers cap an element's height, so a longer list scrolls faster than its scroll bar. */
const MOST_HEIGHT = 8_000_000;
const UNKNOWN = 'UNKNOWN';

/** The judge's line; empty while the case waits for it. */
export function answerLine(workspace: Workspace, entry: Entry | undefined): string {
  if (!entry || workspace.reading) {
    return '';
  }
  return entry.answer?.line ?? (workspace.answers.stopped ? UNKNOWN : '');
}

function progressOf(cases: number, left: number): string {
  return left > 0 && cases > 1
    ? tr('%s cases, %s to go', grouped(cases), grouped(left))
    : tr('%s case%s', grouped(cases), plural(cases));
}

export class CaseList {
  private readonly list = element('cases');
  private readonly sheet = element('case-rows');
  private readonly unlimited = field('no-throw-limit');
  private readonly copyButton = button('copy-answers', () => {
    copy(this.workspace.entries.map((entry) => `${entry.answer?.line ?? UNKNOWN}\n`).join(''));
  });
  private revealed = '';

  constructor(
    private readonly workspace: Workspace,
    private readonly onPicked: () => void,
  ) {
    const { list } = this;
    list.addEventListener('scroll', () => this.renderRows());
    new ResizeObserver(() => this.renderRows()).observe(list);
    list.addEventListener('click', ({ clientY }) => {
      const index = Math.floor(
        (clientY - list.getBoundingClientRect().top + this.offset) / ROW_HEIGHT,
      );
      if (index < workspace.entries.length) {
        workspace.choose(index);
        onPicked();
      }
    });
    list.addEventListener('keydown', (event) => this.press(event));
    this.unlimited.addEventListener('change', () => {
      workspace.setMaxThrows(this.unlimited.checked ? NO_LIMIT : JUDGE_THROWS);
    });
    workspace.subscribe(() => this.render());
  }

  /** The list's pixels for each pixel scrolled. */
  private get gearing(): number {
    const height = this.workspace.entries.length * ROW_HEIGHT;
    const { clientHeight } = this.list;
    return height > MOST_HEIGHT ? (height - clientHeight) / (MOST_HEIGHT - clientHeight) : 1;
  }

  private get offset(): number {
    return this.list.scrollTop * this.gearing;
  }

  private press(event: KeyboardEvent): void {
    const page = Math.floor(this.list.clientHeight / ROW_HEIGHT);
    const strides: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const stride = strides[event.key];
    if (stride !== undefined) {
      event.preventDefault();
      this.workspace.choose(this.workspace.view.chosen + stride);
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      this.onPicked();
      element('board').focus({ preventScroll: true });
    }
  }

  private render(): void {
    const { entries, view, answers, reading } = this.workspace;
    const { chosen } = view;
    this.sheet.style.height = `${Math.min(entries.length * ROW_HEIGHT, MOST_HEIGHT)}px`;
    if (`${view.id} ${chosen}` !== this.revealed && !reading) {
      this.revealed = `${view.id} ${chosen}`;
      const top = chosen * ROW_HEIGHT;
      const least = top + ROW_HEIGHT - this.list.clientHeight;
      this.list.scrollTop = Math.min(top, Math.max(least, this.offset)) / this.gearing;
    }
    this.renderRows();
    setText(element('case-count'), progressOf(entries.length, answers.unanswered));
    setEnabled(this.copyButton, entries.length > 0 && !reading);
    element('throw-limit').hidden = entries[0]?.board.puzzle !== 'curling';
    this.unlimited.checked = view.maxThrows === NO_LIMIT;
  }

  private renderRows(): void {
    const { list, sheet, offset } = this;
    const first = Math.floor(offset / ROW_HEIGHT);
    const visible = this.workspace.entries.slice(first, first + list.clientHeight / ROW_HEIGHT + 2);
    // Rows are reused: a click is lost if its row is replaced while the button is down.
    while (sheet.children.length > visible.length) {
      sheet.lastChild?.remove();
    }
    list.removeAttribute('aria-activedescendant');
    visible.forEach((entry, at) => {
      const row =
        (sheet.children[at] as HTMLElement | undefined) ?? sheet.appendChild(create('div', 'case'));
      row.style.top = `${list.scrollTop + (first + at) * ROW_HEIGHT - offset}px`;
      this.fillRow(row, entry, first + at);
    });
  }

  private fillRow(row: HTMLElement, entry: Entry, index: number): void {
    const { workspace } = this;
    const line = answerLine(workspace, entry);
    row.id = `case-${index + 1}`;
    row.setAttribute('role', 'option');
    row.setAttribute('aria-selected', String(index === workspace.view.chosen));
    row.setAttribute('aria-posinset', String(index + 1));
    row.setAttribute('aria-setsize', String(workspace.entries.length));
    row.replaceChildren(
      create('span', 'case-number', String(index + 1)),
      create('span', 'case-size', boardSize(entry.board)),
      create('span', `chip ${line ? (entry.answer?.status ?? 'unknown') : ''}`, line || '…'),
    );
    if (index === workspace.view.chosen) {
      this.list.setAttribute('aria-activedescendant', row.id);
    }
  }
}
