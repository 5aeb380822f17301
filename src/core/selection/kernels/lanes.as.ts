// SIMD arithmetic for the hot loops, where a call would cost more than the arithmetic. These are static
// methods because only a method can carry `@inline` in TypeScript's syntax.
/* eslint-disable @typescript-eslint/no-extraneous-class */
import { Vector } from './vector.as';

// V8 rebuilds a SIMD literal on every turn of a loop, so the logarithms load their constants from memory.
const SERIES = changetype<Vector<f64>>(
  memory.data<f64>([2, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15]),
);
const SHORT_SERIES_LIMIT = changetype<Vector<f64>>(memory.data<f64>([1.0 / 40]));
/** The last is raised from 2/5 to cover the rest of the series, for z up to 1/3. */
const SERIES_ABOVE = changetype<Vector<f32>>(memory.data<f32>([2, 0.6666667, 0.435]));
const ONE = changetype<Vector<f32>>(memory.data<f32>([1]));
const LN2 = changetype<Vector<f32>>(memory.data<f32>([0.6931472]));
const EXPONENT_BITS = changetype<Vector<i32>>(memory.data<i32>([0x7f800000]));

/** On two f64. */
export class Pair {
  @inline
  static sum(pair: v128): f64 {
    return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
  }

  /** a·b + c. */
  @inline
  static mulAdd(a: v128, b: v128, c: v128): v128 {
    return f64x2.add(f64x2.mul(a, b), c);
  }

  /** ln(1 + added/base) for added ≥ 0, to 1e-13 of its value. */
  @inline
  static logGrowth(added: v128, base: v128): v128 {
    // It is 2·atanh(z), and z is nearly always small enough for four terms of the series.
    const z = f64x2.div(added, f64x2.add(f64x2.add(base, base), added));
    if (v128.any_true(f64x2.gt(z, SHORT_SERIES_LIMIT.splat(0)))) return Pair.log1p(f64x2.div(added, base));
    const z2 = f64x2.mul(z, z);
    const series = Pair.mulAdd(z2, Pair.mulAdd(z2, SERIES.splat(3), SERIES.splat(2)), SERIES.splat(1));
    return f64x2.mul(z, Pair.mulAdd(z2, series, SERIES.splat(0)));
  }

  /** With 2^k the power of two nearest 1 + x: k·ln 2 + 2·atanh(z), where z = (1 + x − 2^k)/(1 + x + 2^k). */
  @inline
  private static log1p(x: v128): v128 {
    const one = f64x2.splat(1);
    const y = f64x2.add(x, one);
    const exponent = i64x2.shr_u(f64x2.mul(y, f64x2.splat(Math.SQRT2)), 52);
    const power = i64x2.shl(exponent, 52);
    const k = f64x2.sub(
      f64x2.convert_low_i32x4_s(v128.shuffle<i32>(exponent, exponent, 0, 2, 0, 2)),
      f64x2.splat(1023),
    );
    // From x itself, because y has lost the low digits of a small x.
    const z = f64x2.div(f64x2.add(x, f64x2.sub(one, power)), f64x2.add(y, power));
    const z2 = f64x2.mul(z, z);
    let series = Pair.mulAdd(z2, Pair.mulAdd(z2, SERIES.splat(7), SERIES.splat(6)), SERIES.splat(5));
    series = Pair.mulAdd(z2, Pair.mulAdd(z2, series, SERIES.splat(4)), SERIES.splat(3));
    series = Pair.mulAdd(z2, Pair.mulAdd(z2, series, SERIES.splat(2)), SERIES.splat(1));
    return Pair.mulAdd(z, Pair.mulAdd(z2, series, SERIES.splat(0)), f64x2.mul(k, f64x2.splat(Math.LN2)));
  }
}

/** On four f32. */
export class Quad {
  @inline
  static fromPairs(low: v128, high: v128): v128 {
    return v128.shuffle<f64>(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
  }

  /** Adds the four to a pair of f64, so that rounding does not build up over a long sum. */
  @inline
  static addTo(pair: v128, quad: v128): v128 {
    return f64x2.add(pair, f64x2.promote_low_f32x4(f32x4.add(quad, v128.shuffle<f64>(quad, quad, 1, 0))));
  }

  /** Just above ln(1 + x), rounding apart. As `Pair.log1p`, with the power of two below 1 + x. */
  @inline
  static log1pAbove(x: v128): v128 {
    const one = ONE.splat(0);
    const y = f32x4.add(x, one);
    const power = v128.and(y, EXPONENT_BITS.splat(0));
    const k = f32x4.convert_i32x4_s(i32x4.shr_u(i32x4.sub(power, one), 23));
    const z = f32x4.div(f32x4.add(x, f32x4.sub(one, power)), f32x4.add(y, power));
    const z2 = f32x4.mul(z, z);
    let series = f32x4.add(f32x4.mul(z2, SERIES_ABOVE.splat(2)), SERIES_ABOVE.splat(1));
    series = f32x4.add(f32x4.mul(z2, series), SERIES_ABOVE.splat(0));
    return f32x4.add(f32x4.mul(z, series), f32x4.mul(k, LN2.splat(0)));
  }
}
