import { formatCount } from '../../wording';

/** What the RDF readers refuse. docs/rdf.md states the same figures. */
export const RDF_LIMITS = {
  depth: 1_000,
  /** The JSON-LD library recurses, and runs out of stack sooner. */
  jsonDepth: 250,
  entityDepth: 20,
  /** Entities may add this many characters, and `entityRatio` more for each one read. */
  entityGrace: 1_000_000,
  entityRatio: 20,
  jsonLength: 400_000_000,
} as const;

export const tooDeep = (limit: number): string =>
  `The nesting is deeper than the limit of ${formatCount(limit)} levels.`;
