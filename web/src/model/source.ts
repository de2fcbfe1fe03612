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

/** Text that is neither UTF-16 nor UTF-8 is taken for GBK, as Chinese Windows writes it. */
function decode(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  if (mark === '255,254' || mark === '254,255') {
    return new TextDecoder(mark === '255,254' ? 'utf-16le' : 'utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gbk').decode(bytes);
  }
}

export function sourceOfBytes(bytes: Uint8Array): Source {
  return { ...sourceOfText(decode(bytes)), bytes };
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
