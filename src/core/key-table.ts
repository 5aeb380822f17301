const STRIDE = 3;
export const ABSENT = -1;

/** Spreads a key's two halves over all 32 bits. */
export function scramble(high: number, low: number): number {
  const mixed = Math.imul(high ^ (high >>> 15) ^ Math.imul(low, 0x85ebca6b), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A map from 64-bit keys, given as two halves, to numbers from 0 up. It allocates nothing for a look-up. */
export class KeyTable {
  private slots: Int32Array = new Int32Array(STRIDE * 1024);
  private mask = 1023;
  size = 0;

  get(high: number, low: number): number {
    return this.slots[this.find(high, low) + 2] - 1;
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
