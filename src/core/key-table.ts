const STRIDE = 3;
export const ABSENT = -1;

/** Spreads a key's two halves over all 32 bits. */
export function scramble(high: number, low: number): number {
  const mixed = Math.imul(high ^ (high >>> 15) ^ Math.imul(low, 0x85ebca6b), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A map from 64-bit keys, given as two halves, to numbers from 0 up. It allocates nothing for a look-up. */
export class KeyTable {
  /** All of its state, from which another thread can make the same table. */
  slots: Int32Array;
  private mask: number;
  private size = 0;

  constructor(slots: Int32Array = KeyTable.emptySlots(500)) {
    this.slots = slots;
    this.mask = slots.length / STRIDE - 1;
    for (let at = 2; at < slots.length; at += STRIDE) this.size += +(slots[at] !== 0);
  }

  static emptySlots(expected: number): Int32Array {
    return new Int32Array(STRIDE * 2 ** Math.ceil(Math.log2(2 * expected + 2)));
  }

  /** Empties it for about this many keys. Its memory is kept if it is enough, which spares a small job most of its time. */
  reset(expected: number): void {
    const length = STRIDE * 2 ** Math.ceil(Math.log2(2 * expected + 2));
    const { buffer } = this.slots;
    this.slots =
      buffer.byteLength < 4 * length ? new Int32Array(length) : new Int32Array(buffer, 0, length).fill(0);
    this.mask = length / STRIDE - 1;
    this.size = 0;
  }

  get(high: number, low: number): number {
    return this.slots[this.find(high, low) + 2] - 1;
  }

  /**
   * Looks up the first `count` keys. A large table is slow only for waiting on memory, and the first loop,
   * having no branch, lets the processor wait for many slots at once.
   */
  getAll(high: Int32Array, low: Int32Array, count: number, values: Int32Array): void {
    const { slots, mask } = this;
    for (let i = 0; i < count; i++) values[i] = slots[STRIDE * (scramble(high[i], low[i]) & mask) + 2] - 1;
    for (let i = 0; i < count; i++) if (values[i] !== ABSENT) values[i] = this.get(high[i], low[i]);
  }

  set(high: number, low: number, value: number): void {
    const at = this.find(high, low);
    if (this.slots[at + 2] === 0) this.size++;
    this.slots[at] = high;
    this.slots[at + 1] = low;
    this.slots[at + 2] = value + 1;
    if (2 * this.size > this.mask) this.grow();
  }

  private find(high: number, low: number): number {
    const { slots, mask } = this;
    for (let slot = scramble(high, low) & mask; ; slot = (slot + 1) & mask) {
      const at = STRIDE * slot;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    this.size = 0;
    for (let at = 0; at < old.length; at += STRIDE) {
      if (old[at + 2] !== 0) this.set(old[at], old[at + 1], old[at + 2] - 1);
    }
  }
}
