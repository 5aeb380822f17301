import type { Impact, ImpactRow } from '../../contract/vocabulary';
import { subjectsOf } from '../../core/vocabulary/facts';
import type { Change, Term } from '../../core/vocabulary/terms';
import type { Thesaurus } from '../../core/vocabulary/thesaurus';
import { carriedTo } from '../indexing/succession';
import type { TaskContext } from '../task-context';
import type { OpenVocabulary } from '../vocabulary/open-vocabulary';
import { Holdings } from './holdings';
import type { Sharing } from './sharing';

const MOST_ROWS = 500;

interface Draft {
  after: Thesaurus;
  change: Change;
  sharings?: Sharing[];
}

/** What a change would do to indexed documents, to be spread into its `Difference`. */
export function impactOf(
  task: TaskContext,
  { thesaurus: before, settings }: OpenVocabulary,
  { after, change, sharings = [] }: Draft,
  language: string,
): { documents?: Impact } {
  const losesItsDocuments = (uri: Term): boolean => {
    if (!after.isConcept(uri)) return true;
    if (before.status(uri) !== 'deprecated') return after.status(uri) === 'deprecated';
    return carriedTo(before, uri) === uri && carriedTo(after, uri) !== uri;
  };
  const retired = [...subjectsOf(before, [...change.removed, ...change.added])].filter(
    (uri) => before.isConcept(uri) && losesItsDocuments(uri),
  );
  const concepts = new Set([...sharings.flatMap((sharing) => [...sharing.concepts]), ...retired]);
  if (concepts.size === 0) return {};

  const holdings = new Holdings(task, settings.id);
  const affected = new Set<number>();
  const rows: ImpactRow[] = [];
  for (const uri of concepts) {
    const chosen = sharings.find((sharing) => sharing.concepts.has(uri))?.chosen;
    const heir = after.isConcept(uri) ? carriedTo(after, uri) : null;
    // A concept that was merged has no documents today, but its URI is what carries them.
    const documents =
      carriedTo(before, uri) === uri
        ? holdings.documentsOf(new Set([uri]))
        : holdings.storedUnder([uri]).given;
    const counts = new Map<Term | null, number>();
    for (const document of documents) {
      const sent = chosen?.get(document) ?? [];
      for (const to of sent.length > 0 ? new Set(sent) : [heir]) {
        const isAsItWas = to === uri && after.status(uri) === before.status(uri);
        if (!isAsItWas) affected.add(document);
        counts.set(to, (counts.get(to) ?? 0) + 1);
      }
    }
    const from = before.name(uri, language);
    for (const [to, count] of [...counts].sort((a, b) => b[1] - a[1])) {
      const name = to === null ? null : after.name(to, language);
      rows.push({ from, to: name, fate: fateOf(after, uri, to), documents: count });
    }
  }
  if (rows.length === 0) return {};
  return { documents: { affected: affected.size, total: rows.length, rows: rows.slice(0, MOST_ROWS) } };
}

function fateOf(after: Thesaurus, from: Term, to: Term | null): ImpactRow['fate'] {
  if (to === null) return 'lost';
  if (after.status(to) === 'deprecated') return 'stranded';
  return to === from ? 'kept' : 'carried';
}
