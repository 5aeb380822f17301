/** Writes the dot product of the query with each row of 16-bit values. `width` is in bytes, a multiple of 32. */
export function products(rows: usize, count: i32, width: usize, query: usize, out: usize): void {
  for (let row = 0; row < count; row++, rows += width, out += 4) {
    let even = i32x4.splat(0);
    let odd = i32x4.splat(0);
    for (let at: usize = 0; at < width; at += 32) {
      even = i32x4.add(even, i32x4.dot_i16x8_s(v128.load(rows + at), v128.load(query + at)));
      odd = i32x4.add(odd, i32x4.dot_i16x8_s(v128.load(rows + at, 16), v128.load(query + at, 16)));
    }
    const sum = i32x4.add(even, odd);
    const low = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
    const high = i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3);
    store<f32>(out, f32(low + high) / (32767.0 * 32767.0));
  }
}
