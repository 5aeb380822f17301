import { factsOf, subjectsOf, type Fact } from './facts';
import { orderFor } from './ordering';
import type { Change, Term } from './terms';
import type { Thesaurus } from './thesaurus';

export interface DifferenceLine extends Omit<Fact, 'key'> {
  sign: '+' | '-';
}

export interface ResourceDifference {
  uri: Term;
  label: string;
  change: 'added' | 'removed' | 'changed';
  lines: DifferenceLine[];
}

export interface Difference {
  triples: { added: number; removed: number };
  resources: Record<ResourceDifference['change'], number>;
  rows: ResourceDifference[];
}

export const MOST_ROWS = 2_000;
const MOST_LINES = 200;

/** A change in a thesaurus maker's words, by resource: all that it touches, or `only` one. */
export function describeChange(
  before: Thesaurus,
  after: Thesaurus,
  change: Change,
  language: string,
  only?: Term,
): Difference {
  const touched = only
    ? [only]
    : new Set([...subjectsOf(before, change.removed), ...subjectsOf(after, change.added)]);
  const found: Record<ResourceDifference['change'], Term[]> = { removed: [], changed: [], added: [] };
  for (const uri of touched) {
    const [was, is] = [before, after].map(({ graph }) => graph.describes(uri));
    if (was || is) found[was && is ? 'changed' : is ? 'added' : 'removed'].push(uri);
  }

  // Each kind of change gets its share of the rows, so that many additions hide no removal.
  const rows: ResourceDifference[] = [];
  const order = orderFor(language);
  const resources = {
    removed: found.removed.length,
    changed: found.changed.length,
    added: found.added.length,
  };
  const kinds = (['removed', 'changed', 'added'] as const).toSorted((a, b) => resources[a] - resources[b]);
  kinds.forEach((kind, i) => {
    const end = rows.length + Math.floor((MOST_ROWS - rows.length) / (kinds.length - i));
    for (const uri of found[kind]) {
      if (rows.length === end) break;
      const lines = linesFor(before, after, uri, language, kind);
      const label = (kind === 'removed' ? before : after).name(uri, language);
      if (lines.length > 0) rows.push({ uri, label, change: kind, lines });
      else resources[kind]--;
    }
  });
  rows.sort((a, b) => order(a.label, b.label));
  return { triples: { added: change.added.length, removed: change.removed.length }, resources, rows };
}

function linesFor(
  before: Thesaurus,
  after: Thesaurus,
  uri: Term,
  language: string,
  kind: ResourceDifference['change'],
): DifferenceLine[] {
  const old = kind === 'added' ? [] : factsOf(before, uri, language);
  const next = kind === 'removed' ? [] : factsOf(after, uri, language);
  const missing = (facts: Fact[], others: Fact[], sign: DifferenceLine['sign']): DifferenceLine[] => {
    const keys = new Set(others.map(({ key }) => key));
    return facts
      .filter(({ key }) => !keys.has(key))
      .map(({ field, value, language }) => ({ sign, field, value, language }));
  };
  const lines = [...missing(old, next, '-'), ...missing(next, old, '+')];
  const fields = [...new Set(lines.map(({ field }) => field))];
  lines.sort((a, b) => fields.indexOf(a.field) - fields.indexOf(b.field));
  if (lines.length <= MOST_LINES) return lines;
  const [{ sign }, ...more] = lines.splice(MOST_LINES);
  return [
    ...lines,
    { sign, field: 'Further changes', value: (more.length + 1).toLocaleString('en'), language: '' },
  ];
}
