import { MemoryGraph } from '../../core/vocabulary/memory-graph';
import { Draft } from '../../core/vocabulary/draft';
import type { Graph } from '../../core/vocabulary/graph';
import { applyPage, changeIn } from '../../core/vocabulary/pages';
import type { Change } from '../../core/vocabulary/terms';
import { Thesaurus } from '../../core/vocabulary/thesaurus';
import type { Vocabulary } from '../../project/vocabularies';
import { limitHeapGrowth } from '../heap-growth';
import type { TaskContext } from '../task-context';

/** A vocabulary in this thread's memory. The object stays the same as it changes, so caches can key on it. */
export interface OpenVocabulary {
  settings: Vocabulary;
  revision: number;
  /** To read only. A change is planned on an `Editor` over it. */
  readonly graph: MemoryGraph;
  readonly thesaurus: Thesaurus;
}

/** Two, for mappings, and one more to switch between. */
export const MOST_HELD = 3;
const VERY_MANY_TRIPLES = 2_000_000;
const held = new Map<number, OpenVocabulary>();

/** Brings the thread's copy up to the task's snapshot. Only its first use reads the whole graph. */
export function openVocabulary(task: TaskContext, id: number): OpenVocabulary {
  const { vocabularies, graphs } = task.project;
  const settings = vocabularies.get(id);
  const open = held.get(id) ?? empty(settings);
  held.delete(id);
  held.set(id, open);
  for (const oldest of held.keys()) if (held.size > MOST_HELD) held.delete(oldest);

  open.settings = settings;
  const last = graphs.revision(id);
  if (open.revision === last) return open;
  const progress = task.stage('Opening the vocabulary');
  for (const page of graphs.pages(id, { first: open.revision + 1, last })) {
    progress(open.revision / last);
    applyPage(open.graph, page);
    open.revision++;
  }
  if (open.graph.size > VERY_MANY_TRIPLES) limitHeapGrowth();
  return open;
}

/** What each page since that revision changed, oldest first. */
export function changesSince(task: TaskContext, open: OpenVocabulary, revision: number): Change[] {
  const pages = task.project.graphs.pages(open.settings.id, { first: revision + 1, last: open.revision });
  return Array.from(pages, (page) => changeIn(open.graph, [page]));
}

/** The graph as it was. This costs as much as the changes made since. */
export function graphAt(task: TaskContext, open: OpenVocabulary, revision: number): Graph {
  const earlier = new Draft(open.graph);
  for (const { removed, added } of changesSince(task, open, revision).reverse())
    earlier.apply({ removed: added, added: removed });
  return earlier;
}

function empty(settings: Vocabulary): OpenVocabulary {
  const graph = new MemoryGraph();
  return { settings, revision: 0, graph, thesaurus: new Thesaurus(graph) };
}
