import type { Domain } from './domain';
import { entropy, pLogP } from './information';
import { type Kernels, type KernelSetup, startKernels } from './kernels';
import binary from './kernels/index.as.ts?wasm';
import { type Arrays, layOut, MAX_PAGES, rowBytes } from './layout';

/** A domain indexed in WebAssembly memory, with its cache of rows. */
export interface Workspace {
  domain: Domain;
  arrays: Arrays;
  kernels: Kernels;
  assistantSetup: KernelSetup;
  cacheBytes: number;
}

const UNITS_BETWEEN_TICKS = 2048;

// A thread has one memory, which its domains take in turn. Each memory reserves gigabytes of address space,
// of which Electron has little, and a shared one is freed only when every thread that saw it has collected it.
let runtime: Omit<KernelSetup, 'globals'> | undefined;
let current: Workspace | undefined;

/** The distinct document frequencies, highest first, with how many terms have each. */
function frequencyGroups({ df, unitCount }: Domain): { df: number; size: number }[] {
  const sizes = new Int32Array(unitCount + 1);
  for (let term = 0; term < df.length; term++) sizes[df[term]]++;
  const groups = [];
  for (let value = unitCount; value >= 0; value--) {
    if (sizes[value] > 0) groups.push({ df: value, size: sizes[value] });
  }
  return groups;
}

/** A small domain cannot fill the cache that it is allowed, and gets no more than it could use. */
function usefulCacheBytes(
  { unitStarts, unitCount, termCount, cacheBytes }: Domain,
  groupCount: number,
): number {
  let pairs = 0;
  for (let unit = 0; unit < unitCount; unit++) pairs += (unitStarts[unit + 1] - unitStarts[unit]) ** 2;
  // Each thread may store a group's values for terms apart.
  const apartBytes = 2 * groupCount * (groupCount + 2) * Float64Array.BYTES_PER_ELEMENT;
  return Math.min(cacheBytes, rowBytes(termCount, Math.min(pairs, termCount ** 2)) + apartBytes);
}

function orderTerms(
  { df, termCount, unitCount }: Domain,
  groups: { df: number; size: number }[],
  arrays: Arrays,
): void {
  const { groupStarts, groupDf, groupEntropy, groupOf, positionOf, postingStarts } = arrays;
  const nextPosition = new Int32Array(unitCount + 1);
  groups.forEach((group, g) => {
    nextPosition[group.df] = groupStarts[g];
    groupStarts[g + 1] = groupStarts[g] + group.size;
    groupDf[g] = group.df;
    groupEntropy[g] = entropy(group.df, unitCount);
    groupOf.fill(g, groupStarts[g], groupStarts[g + 1]);
  });
  for (let term = 0; term < termCount; term++) positionOf[term] = nextPosition[df[term]]++;
  // One place on, as `indexUnits` expects.
  for (let t = 1; t < termCount; t++) postingStarts[t + 1] = postingStarts[t] + groupDf[groupOf[t - 1]];
}

function load(domain: Domain, tick: () => void): Workspace {
  runtime ??= {
    module: new WebAssembly.Module(binary),
    memory: new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true }),
  };
  const { termCount, unitCount, unitStarts, unitTerms } = domain;
  const groups = frequencyGroups(domain);
  const sizes = {
    termCount,
    unitCount,
    groupCount: groups.length,
    postingCount: unitTerms.length,
    cacheBytes: usefulCacheBytes(domain, groups.length),
  };
  const { arrays, cacheBytes, callerGlobals, assistantGlobals } = layOut(runtime.memory, sizes);
  const kernels = startKernels({ ...runtime, globals: callerGlobals });

  orderTerms(domain, groups, arrays);
  for (let i = 1; i <= unitCount; i++) arrays.pLogP[i] = pLogP(i / unitCount);
  arrays.unitStarts.set(unitStarts);
  for (let from = 0; from < unitCount; from += UNITS_BETWEEN_TICKS) {
    tick();
    const to = Math.min(from + UNITS_BETWEEN_TICKS, unitCount);
    arrays.unitTerms.set(unitTerms.subarray(unitStarts[from], unitStarts[to]), unitStarts[from]);
    kernels.indexUnits(from, to);
  }
  return { domain, arrays, kernels, cacheBytes, assistantSetup: { ...runtime, globals: assistantGlobals } };
}

/** The domain's workspace, good until another domain's is opened. `tick` may throw to cancel. */
export function openWorkspace(domain: Domain, tick: () => void): Workspace {
  if (current?.domain !== domain) {
    // Loading overwrites the last domain, even if it is then cancelled.
    current = undefined;
    current = load(domain, tick);
  }
  const { cacheUsed, cachedRows, cachedApart } = current.arrays;
  // A full cache takes no more rows, so it is emptied for the ones that this selection needs.
  if (cacheUsed[0] > current.cacheBytes) {
    cachedRows.fill(0);
    cachedApart.fill(0);
    cacheUsed[0] = 0;
  }
  return current;
}

/** Gives up a memory that another thread may still write to. */
export function abandonWorkspace(): void {
  runtime = current = undefined;
}
