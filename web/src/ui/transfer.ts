// Text on its way out of the page, files on their way in, and short notices about both.

import { type Source, sourceOfBytes } from '../model/source';
import { words } from '../text/language';
import { button, element, field, setText } from './dom';

const NOTICE_MILLISECONDS = 4000;
const MOST_FILE_MEGABYTES = 64;

let noticeTimer: number | undefined;

export function notify(text: string): void {
  const notice = element('notice');
  setText(notice, text);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => setText(notice, ''), NOTICE_MILLISECONDS);
}

export function notifyError(error: unknown): void {
  notify(words().failure(error instanceof Error ? error.message : String(error)));
}

/** The older way, for plain HTTP and for browsers that refuse the clipboard. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const holder = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'unseen',
  });
  document.body.append(holder);
  holder.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works there
  const copied = document.execCommand('copy');
  holder.remove();
  if (focused instanceof HTMLElement) {
    focused.focus();
  }
  return copied;
}

export function copy(text: string): void {
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => copyBySelection(text),
    )
    .then((copied) => notify(copied ? words().copied : words().notCopied))
    .catch(notifyError);
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Takes files from the button `NAME-open`, its picker `NAME-file`, and drops on `NAME`. */
export function acceptFiles(name: string, onFile: (source: Source) => void): void {
  const take = (file: File | undefined) => {
    if (file && file.size > MOST_FILE_MEGABYTES * 2 ** 20) {
      notify(words().fileTooLarge(MOST_FILE_MEGABYTES));
    } else {
      file
        ?.arrayBuffer()
        .then((bytes) => onFile(sourceOfBytes(new Uint8Array(bytes))))
        .catch(notifyError);
    }
  };
  const picker = field(`${name}-file`);
  button(`${name}-open`, () => picker.click());
  picker.addEventListener('change', () => {
    take(picker.files?.[0]);
    picker.value = '';
  });
  for (const kind of ['dragover', 'drop'] as const) {
    element(name).addEventListener(kind, (event) => {
      if (event.dataTransfer?.types.includes('Files')) {
        event.preventDefault();
        take(event.dataTransfer.files[0]); // none until the drop
      }
    });
  }
}
