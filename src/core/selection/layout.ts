import { InputError } from '../errors';

export const PAGE_BYTES = 65_536;
/** Just under 2 GiB, the most that Electron gives one buffer. */
export const MAX_PAGES = 32_767;
// The size of a `Row` in kernels/rows.as.ts, which may have three entries of padding.
const ROW_HEADER_BYTES = 16;
const ROW_ENTRY_BYTES = 12;
const CACHE_LINE_BYTES = 64;

export interface Sizes {
  termCount: number;
  unitCount: number;
  /** A group is all the terms of one document frequency. */
  groupCount: number;
  postingCount: number;
  cacheBytes: number;
}

type Kind = Int32ArrayConstructor | Float64ArrayConstructor;
type Plan = Record<string, readonly [kind: Kind, length: number]>;

/** The most room that rows with this many entries between them can take. */
export const rowBytes = (rows: number, entries: number): number =>
  rows * ROW_HEADER_BYTES + (entries + 3 * rows) * ROW_ENTRY_BYTES;

/**
 * The arrays that both threads see. Here terms stand in order of document frequency, so that each group is
 * one stretch; a term's place in that order is its position. Arrays read in SIMD pairs have a spare place.
 */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the table is the type
function sharedPlan({ termCount, unitCount, groupCount, postingCount }: Sizes) {
  return {
    unitTerms: [Int32Array, postingCount],
    postings: [Int32Array, postingCount],
    unitStarts: [Int32Array, unitCount + 1],
    postingStarts: [Int32Array, termCount + 1],
    positionOf: [Int32Array, termCount],
    groupOf: [Int32Array, termCount + 1],
    groupStarts: [Int32Array, groupCount + 1],
    groupDf: [Int32Array, groupCount],
    groupEntropy: [Float64Array, groupCount],
    /** (i/n)·ln(i/n) for i = 0…n, so that I needs no logarithm. */
    pLogP: [Float64Array, unitCount + 1],

    /** The address of each term's row, and of each group's values for terms apart; 0 if not cached. */
    cachedRows: [Int32Array, termCount],
    cachedApart: [Int32Array, groupCount],
    /** The bytes asked of the cache; above `cacheBytes` once it is full. */
    cacheUsed: [Int32Array, 1],

    p: [Float64Array, termCount + 1],
    q: [Float64Array, termCount + 1],
    /** Each place holds two f32, p and 1/q, for the bounds. */
    rough: [Float64Array, termCount + 1],
    /** Σ p/q in each group. */
    groupNeed: [Float64Array, groupCount + 1],
    /** Facility location's max I(s;t) over the selection, and its least value in each group. */
    best: [Float64Array, termCount + 1],
    groupLeast: [Float64Array, groupCount],
    /** What each term sends down its edges in a step of PageRank. */
    flow: [Float64Array, termCount + 1],
    denseRow: [Float64Array, termCount + 1],

    /** The positions that the threads are working through, and a number for each. */
    batch: [Int32Array, termCount],
    results: [Float64Array, Math.max(termCount, 3)],
  } as const satisfies Plan;
}

/** The scratch that each thread has to itself. */
function threadPlan({ termCount, groupCount }: Sizes): Plan {
  return {
    together: [Int32Array, termCount + 64],
    met: [Int32Array, termCount + 1],
    spareApart: [Float64Array, groupCount + 2],
    spareRow: [Float64Array, Math.ceil(rowBytes(1, termCount) / 8)],
  };
}

type SharedPlan = ReturnType<typeof sharedPlan>;
export type Arrays = {
  [Name in keyof SharedPlan]: SharedPlan[Name][0] extends Int32ArrayConstructor ? Int32Array : Float64Array;
};

export interface Layout {
  arrays: Arrays;
  cacheBytes: number;
  callerGlobals: Record<string, number>;
  assistantGlobals: Record<string, number>;
}

/** Places a domain's arrays in `memory`, zeroed, with as much of the row cache after them as fits. */
export function layOut(memory: WebAssembly.Memory, sizes: Sizes): Layout {
  // The first page holds the kernels' constants.
  let end = PAGE_BYTES;
  const place = (plan: Plan): Record<string, number> => {
    const addresses: Record<string, number> = {};
    for (const [name, [kind, length]] of Object.entries(plan)) {
      addresses[name] = end;
      end += Math.ceil((length * kind.BYTES_PER_ELEMENT) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    }
    return addresses;
  };
  const plan = sharedPlan(sizes);
  const shared = place(plan);
  const [caller, assistant] = [place(threadPlan(sizes)), place(threadPlan(sizes))];

  const { termCount, unitCount, groupCount } = sizes;
  const cacheBytes = Math.min(sizes.cacheBytes, MAX_PAGES * PAGE_BYTES - end);
  if (cacheBytes < 0) {
    throw new InputError(
      'The target is too large to select from in 2 GB. Choose fewer documents, or raise the least number of documents (min-df).',
    );
  }
  const missing = Math.ceil((end + cacheBytes) / PAGE_BYTES) - memory.buffer.byteLength / PAGE_BYTES;
  if (missing > 0) memory.grow(missing);
  const { buffer } = memory;
  // The two long arrays at the front are about to be written in full.
  new Uint8Array(buffer).fill(0, shared.unitStarts, end);

  const views = Object.entries(plan).map(([name, [kind, length]]) => [
    name,
    new kind(buffer, shared[name], length),
  ]);
  const globals = { ...shared, termCount, unitCount, groupCount, cache: end, cacheBytes };
  return {
    arrays: Object.fromEntries(views) as Arrays,
    cacheBytes,
    callerGlobals: { ...globals, ...caller },
    assistantGlobals: { ...globals, ...assistant },
  };
}
