/** The functions of kernels/index.as.ts. They name a term by its position (see layout.ts). */
export interface Kernels {
  indexUnits(from: number, to: number): void;
  /** 0 when there is no more to build. */
  buildAhead(): number;
  summariseNeeds(): void;
  coverageBound(position: number): number;
  coverageGain(position: number): number;
  cover(position: number): void;
  sumAboveLevel(level: number): void;
  firstFacilityBound(position: number): number;
  facilityBound(position: number): number;
  facilityGain(position: number): number;
  openFacility(position: number): void;
  inflow(position: number): number;
}

/** The kernels that two threads may run at once, on different terms. */
export const SHARED_KERNELS = ['coverageBound', 'firstFacilityBound', 'facilityBound', 'inflow'] as const;
export type SharedKernel = (typeof SHARED_KERNELS)[number];

/** All that a thread needs to run the kernels on a domain. It survives `postMessage`. */
export interface KernelSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** Values for the globals of kernels/memory.as.ts. */
  globals: Record<string, number>;
}

export function startKernels({ module, memory, globals }: KernelSetup): Kernels {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  for (const [name, value] of Object.entries(globals)) (exports[name] as WebAssembly.Global).value = value;
  return exports as unknown as Kernels;
}
