import { cache, cacheBytes, cacheUsed } from './memory.as';

/** The address of this many bytes in the cache, or 0 once it is full. Safe on both threads at once. */
export function reserve(bytes: i32): i32 {
  const used = cacheUsed.address(0);
  if (atomic.load<i32>(used) > cacheBytes) return 0;
  const offset = atomic.add<i32>(used, bytes);
  return offset + bytes > cacheBytes ? 0 : (cache as i32) + offset;
}

export function isHalfFree(): bool {
  return atomic.load<i32>(cacheUsed.address(0)) < cacheBytes / 2;
}
