// A button at the foot of the screen, which tells of news that lies out of sight and leads to it.

import { create, setText } from './dom';

export class Cue {
  private readonly button = create('button', 'cue');
  private readonly observer = new IntersectionObserver((changes) => this.look(changes.at(-1)), {
    threshold: [0, 0.9],
  });
  private text = '';

  constructor(private readonly target: HTMLElement) {
    this.button.addEventListener('click', () => target.scrollIntoView({ block: 'center' }));
  }

  /** Shows new text until the target has been seen. Empty text takes the cue away. */
  say(text: string): void {
    if (text !== this.text) {
      this.text = text;
      this.dismiss();
      if (text) {
        this.observer.observe(this.target);
      }
    }
  }

  private dismiss(): void {
    this.observer.disconnect();
    this.button.remove();
  }

  private look(change: IntersectionObserverEntry | undefined): void {
    if (change && change.intersectionRatio >= 0.9) {
      this.dismiss();
    } else if (change) {
      setText(
        this.button,
        `${change.boundingClientRect.top < innerHeight / 2 ? '↑' : '↓'} ${this.text}`,
      );
      this.target.closest('main')?.append(this.button); // so that it is hidden with its page
    }
  }
}
