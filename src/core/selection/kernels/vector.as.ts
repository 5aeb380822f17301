/** An array at a fixed address, with no length and no bounds check. */
@unmanaged
export class Vector<T> {
  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + ((index as usize) << alignof<T>());
  }

  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(this.address(index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(this.address(index), value);
  }

  /** The 128 bits from `index` on: two f64 or four i32. */
  @inline
  lanes(index: i32): v128 {
    return v128.load(this.address(index));
  }

  /** One element, in every lane. */
  @inline
  splat(index: i32): v128 {
    return v128.load_splat<T>(this.address(index));
  }

  /** Two 64-bit elements from anywhere. */
  @inline
  gather(first: i32, second: i32): v128 {
    return v128.load64_lane(this.address(second), v128.load64_zero(this.address(first)), 1);
  }

  @inline
  setLanes(index: i32, values: v128): void {
    v128.store(this.address(index), values);
  }
}

export type Ints = Vector<i32>;
export type Floats = Vector<f64>;
