import type { Highlight } from '../../contract/documents';
import type { PassagePage } from '../../contract/selection';
import type { Series, TermName } from '../../contract/trends';
import { wholeOf } from '../../core/candidates/corpus-document';
import { matchInAnyLanguage } from '../../core/candidates/matchers';
import { addDocument, clustering, noUsage, rateOf } from '../../core/trends/rates';
import { inTurns } from '../selection/evidence';
import { highlightAt, locate, passageAt } from '../selection/locate';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { membersOf, openTimeline, type Timeline } from './timeline';

/** A term's occurrences in the collection, in the order of the text. */
type Places = Record<'document' | 'from' | 'to', Int32Array>;

export function candidatePlaces({ study }: Timeline, candidate: number): Places {
  const { occurrences } = study.counts.candidates;
  const pick = (column: Int32Array): Int32Array => occurrences.of(candidate).map((i) => column[i]);
  return { document: pick(occurrences.document), from: pick(occurrences.from), to: pick(occurrences.to) };
}

/** A candidate is counted as in the lists of keywords, and any other term wherever its words occur. */
function placesOf(timeline: Timeline, { key, term }: TermName): Places {
  const { counts, finder } = timeline.study;
  const { terms, target, lexicon } = counts.candidates;
  const known = key === undefined ? -1 : terms.findIndex((candidate) => candidate.key === key);
  const candidate = known >= 0 ? known : finder.find(term).at(0);
  if (candidate !== undefined) return candidatePlaces(timeline, candidate);
  const match = matchInAnyLanguage([term], lexicon);
  const found = target.flatMap((text, document) =>
    match(wholeOf(text)).map(({ from, to }) => ({ document, from, to })),
  );
  const pick = (column: keyof Places): Int32Array => Int32Array.from(found, (place) => place[column]);
  return { document: pick('document'), from: pick('from'), to: pick('to') };
}

export function ratesAt({ periodsOf, sizes, ledger }: Timeline, { document }: Places): Series['rates'] {
  const overall = noUsage();
  const usage = sizes.map(noUsage);
  for (let first = 0, end = 0; first < document.length; first = end) {
    const d = document[first];
    while (end < document.length && document[end] === d) end++;
    addDocument(overall, end - first, ledger.lengths[d]);
    for (const p of periodsOf[d]) addDocument(usage[p], end - first, ledger.lengths[d]);
  }
  const usual = clustering(overall, ledger.size);
  return sizes.map((size, p) => (size.words > 0 ? rateOf(usage[p], size, usual) : null));
}

export async function termSeries(
  { settings, terms }: Parsed<'trends.series'>,
  task: TaskContext,
): Promise<Series[]> {
  const timeline = await openTimeline(settings, task);
  const progress = task.stage('Counting terms');
  return terms.map((name, i) => {
    progress(i / terms.length);
    return { ...name, rates: ratesAt(timeline, placesOf(timeline, name)) };
  });
}

export async function periodPassages(
  query: Parsed<'trends.passages'>,
  task: TaskContext,
): Promise<PassagePage> {
  const timeline = await openTimeline(query.settings, task);
  const { document, from, to } = placesOf(timeline, query.term);
  const members = new Set(
    membersOf(timeline.periods.filter(({ label }) => label === (query.period ?? label))),
  );
  const all = inTurns(
    Int32Array.from(document.keys()).filter((i) => members.has(document[i])),
    document,
  );
  const { target } = timeline.study.counts.scope;
  const rows = all
    .slice(query.offset, query.offset + query.limit)
    .map((i) => passageAt(locate(task.project, target[document[i]]), from[i], to[i]));
  return { total: all.length, rows };
}

export async function periodHighlights(
  query: Parsed<'trends.highlights'>,
  task: TaskContext,
): Promise<Highlight[]> {
  const timeline = await openTimeline(query.settings, task);
  const { document, from, to } = placesOf(timeline, query.term);
  const { target } = timeline.study.counts.scope;
  const located = locate(task.project, query.document);
  return [...document.keys()]
    .filter((i) => target[document[i]] === query.document)
    .map((i) => highlightAt(located, from[i], to[i]));
}
