// Text on its way out of the page, files on their way in, and short notices about both.

import { type Source, sourceOfBytes } from '../model/source';
import { tr } from '../text/tr';
import { button, element, field, isTyping, setText } from './dom';

const NOTICE_MILLISECONDS = 3000;
const LETTER_MILLISECONDS = 80;
const MOST_FILE_MEGABYTES = 64;

let noticeTimer: number | undefined;

export function notify(text: string): void {
  const notice = element('notice');
  setText(notice, text);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(
    () => setText(notice, ''),
    NOTICE_MILLISECONDS + text.length * LETTER_MILLISECONDS,
  );
}

export function notifyError(error: unknown): void {
  notify(tr('That did not work: %s.', error instanceof Error ? error.message : String(error)));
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

export function copy(text: string, success = tr('Copied.')): void {
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => copyBySelection(text),
    )
    .then((copied) => notify(copied ? success : tr('The browser did not allow copying.')))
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
      notify(
        tr(
          'That file is over %d MB. The command line reads files of any size.',
          MOST_FILE_MEGABYTES,
        ),
      );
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

/** Takes text that is pasted outside every field while the page with this id is on show. */
export function acceptStrayPastes(page: string, onText: (text: string) => void): void {
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // Browsers send a paste to the last selection, even when the focus has since left its field.
    const stray = !isTyping(document.activeElement) && !event.defaultPrevented;
    if (stray && text.trim() !== '' && !element(page).hidden) {
      event.preventDefault();
      onText(text);
    }
  });
}
