// An input file, as the reader gets it and as the user sees it.

export interface Source {
  /** With LF line ends, like the value of a text area. */
  readonly text: string;
  /** Where the input came as bytes. The reader judges these, so nothing is lost in decoding. */
  readonly bytes?: Uint8Array;
  /** Whether it came from a link with a broken escape in it. */
  readonly damaged?: boolean;
}

export function sourceOfText(text: string): Source {
  return { text: text.replace(/\r\n?/g, '\n') };
}

export function sourceOfBytes(bytes: Uint8Array): Source {
  const mark = bytes.subarray(0, 2).join();
  const encoding = mark === '255,254' ? 'utf-16le' : mark === '254,255' ? 'utf-16be' : 'utf-8';
  return { ...sourceOfText(new TextDecoder(encoding).decode(bytes)), bytes };
}

export function bytesOf(source: Source): Uint8Array {
  return source.bytes ?? new TextEncoder().encode(source.text);
}

/** Where a line, counted from 1, begins and ends. One past the last is empty, at the text's end. */
export function findLine(text: string, line: number): [start: number, end: number] {
  const endOf = (start: number) => {
    const end = text.indexOf('\n', start);
    return end < 0 ? text.length : end;
  };
  let start = 0;
  for (let at = 1; at < line && start < text.length; at++) {
    start = Math.min(endOf(start) + 1, text.length);
  }
  return [start, endOf(start)];
}
