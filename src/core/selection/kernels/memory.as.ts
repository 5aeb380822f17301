/* eslint-disable prefer-const -- the host sets these globals */
// Sizes and addresses, all set and described by ../layout.ts. In the kernels a term is its position.
import { Floats, Ints } from './vector.as';

export let termCount: i32 = 0;
export let unitCount: i32 = 0;
export let groupCount: i32 = 0;

export let unitStarts = changetype<Ints>(0);
export let unitTerms = changetype<Ints>(0);
export let postingStarts = changetype<Ints>(0);
export let postings = changetype<Ints>(0);
export let positionOf = changetype<Ints>(0);
export let groupOf = changetype<Ints>(0);
export let groupStarts = changetype<Ints>(0);
export let groupDf = changetype<Ints>(0);
export let groupEntropy = changetype<Floats>(0);
export let pLogP = changetype<Floats>(0);

export let cachedRows = changetype<Ints>(0);
export let cachedApart = changetype<Ints>(0);
export let cacheUsed = changetype<Ints>(0);
export let cache: usize = 0;
export let cacheBytes: i32 = 0;

export let p = changetype<Floats>(0);
export let q = changetype<Floats>(0);
export let rough = changetype<Floats>(0);
export let groupNeed = changetype<Floats>(0);
export let best = changetype<Floats>(0);
export let groupLeast = changetype<Floats>(0);
export let flow = changetype<Floats>(0);
export let denseRow = changetype<Floats>(0);
export let batch = changetype<Ints>(0);
export let results = changetype<Floats>(0);

export let together = changetype<Ints>(0);
export let met = changetype<Ints>(0);
export let spareApart: usize = 0;
export let spareRow: usize = 0;
