import type { WordOffsets } from './split-words';

/** Each offset is stored as its distance from the one before, in base 128: two bytes a word, as a rule. */
export function packOffsets({ starts, ends }: WordOffsets): Uint8Array {
  const bytes: number[] = [];
  const write = (distance: number): void => {
    for (; distance >= 0x80; distance >>>= 7) bytes.push((distance & 0x7f) | 0x80);
    bytes.push(distance);
  };
  for (let i = 0; i < starts.length; i++) {
    write(starts[i] - (i > 0 ? ends[i - 1] : 0));
    write(ends[i] - starts[i]);
  }
  return new Uint8Array(bytes);
}

export function unpackOffsets(bytes: Uint8Array): WordOffsets {
  const offsets: WordOffsets = { starts: [], ends: [] };
  let position = 0;
  let shift = 0;
  for (const byte of bytes) {
    position += (byte & 0x7f) << shift;
    shift = byte & 0x80 ? shift + 7 : 0;
    if (shift === 0)
      (offsets.starts.length === offsets.ends.length ? offsets.starts : offsets.ends).push(position);
  }
  return offsets;
}
