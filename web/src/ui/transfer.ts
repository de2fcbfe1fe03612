// Text on its way out of the page, files on their way in, and short notices about both.

import { type Source, sourceOfBytes, sourceOfText } from '../model/source';
import { tr } from '../text/tr';
import { button, element, field, isTyping, setText } from './dom';

const NOTICE_MILLISECONDS = 3000;
const LETTER_MILLISECONDS = 80;
const MOST_FILE_MEGABYTES = 64;

let noticeTimer: number | undefined;
/** Whether the notice was given in the running task. */
let isFresh = false;

export function notify(text: string): void {
  const notice = element('notice');
  setText(notice, text);
  isFresh = true;
  setTimeout(() => (isFresh = false));
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(
    () => setText(notice, ''),
    NOTICE_MILLISECONDS + text.length * LETTER_MILLISECONDS,
  );
}

/** For when the input changes. A notice about that very change stays. */
export function dropOldNotice(): void {
  if (!isFresh) {
    setText(element('notice'), '');
  }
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

function readFile(file: File | undefined, onFile: (source: Source) => void): void {
  if (file && file.size > MOST_FILE_MEGABYTES * 2 ** 20) {
    notify(
      tr('That file is over %d MB. The command line reads files of any size.', MOST_FILE_MEGABYTES),
    );
  } else {
    file
      ?.arrayBuffer()
      .then((bytes) => onFile(sourceOfBytes(new Uint8Array(bytes))))
      .catch(notifyError);
  }
}

function acceptDrops(
  target: HTMLElement,
  onFile: (source: Source) => void,
  wants: (event: Event) => boolean = () => true,
): void {
  for (const kind of ['dragover', 'drop'] as const) {
    target.addEventListener(kind, (event) => {
      if (event.dataTransfer?.types.includes('Files') && wants(event)) {
        event.preventDefault();
        readFile(event.dataTransfer.files[0], onFile); // There is none until the drop.
      }
    });
  }
}

/** Takes files from the button `NAME-open`, its picker `NAME-file`, and drops on `NAME`. */
export function acceptFiles(name: string, onFile: (source: Source) => void): void {
  const picker = field(`${name}-file`);
  button(`${name}-open`, () => picker.click());
  picker.addEventListener('change', () => {
    readFile(picker.files?.[0], onFile);
    picker.value = '';
  });
  acceptDrops(element(name), onFile);
}

/** Takes what is pasted or dropped outside every field while the page with this id is on show. */
export function acceptStrays(page: string, onText: (source: Source) => void): void {
  const wants = (event: Event) => !event.defaultPrevented && !element(page).hidden;
  acceptDrops(document.documentElement, onText, wants);
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // Browsers send a paste to the last selection, even when the focus has since left its field.
    if (wants(event) && !isTyping(document.activeElement) && text.trim() !== '') {
      event.preventDefault();
      onText(sourceOfText(text));
    }
  });
}
