import type { Progress } from '../progress';
import type { MemoryGraph } from './memory-graph';
import type { Change } from './terms';

export function compareGraphs(old: MemoryGraph, next: MemoryGraph, progress: Progress): Change {
  progress(0);
  return {
    removed: [...old.triples()].filter((triple) => !next.has(...triple)),
    added: [...next.triples()].filter((triple) => !old.has(...triple)),
  };
}
