// Reading and writing WebAssembly's binary format, as far as the meter needs it.

export class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) {
      throw new Error('the WebAssembly module ends too soon');
    }
    return byte;
  }

  /** LEB128. A signed number is passed over rightly, though its value means nothing. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) {
        return value;
      }
    }
  }

  take(size: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** Bytes that come after their count. */
  sized(): Uint8Array {
    return this.take(this.number());
  }

  rest(): Uint8Array {
    return this.take(this.bytes.length - this.at);
  }

  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.number() }, readItem);
  }
}

/** LEB128 of a number that is not negative, in a form that reads the same signed or unsigned. */
export function encodeNumber(value: number): number[] {
  return value < 0x40 ? [value] : [0x80 | (value & 0x7f), ...encodeNumber(value >>> 7)];
}

export class Writer {
  private buffer = new Uint8Array(256);
  size = 0;

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.size);
  }

  add(bytes: ArrayLike<number>): this {
    if (this.size + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.size + bytes.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.size);
    this.size += bytes.length;
    return this;
  }

  number(value: number): this {
    return this.add(encodeNumber(value));
  }

  sized(bytes: ArrayLike<number>): this {
    return this.number(bytes.length).add(bytes);
  }
}
