import type { Highlight } from '../../contract/documents';
import type { PassagePage } from '../../contract/selection';
import type { Series, TermName } from '../../contract/trends';
import { wholeOf } from '../../core/candidates/corpus-document';
import { matchInAnyLanguage } from '../../core/candidates/matchers';
import { clustering, rateOf, sizeOf, usageIn } from '../../core/trends/rates';
import { inTurns } from '../selection/evidence';
import { highlightAt, locate, passageAt } from '../selection/locate';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { membersOf, openTimeline, type Timeline } from './timeline';

/** A term's occurrences in the collection, in the order of the text. */
type Places = Record<'document' | 'from' | 'to', Int32Array>;

/** A candidate is counted as in the lists of keywords, and any other term wherever its words occur. */
function placesOf({ study }: Timeline, { key, term }: TermName): Places {
  const { terms, occurrences, target, lexicon } = study.counts.candidates;
  const known = key === undefined ? -1 : terms.findIndex((candidate) => candidate.key === key);
  const candidate = known >= 0 ? known : study.finder.find(term).at(0);
  if (candidate !== undefined) {
    const pick = (column: Int32Array): Int32Array => occurrences.of(candidate).map((i) => column[i]);
    return { document: pick(occurrences.document), from: pick(occurrences.from), to: pick(occurrences.to) };
  }
  const match = matchInAnyLanguage([term], lexicon);
  const found = target.flatMap((text, document) =>
    match(wholeOf(text)).map(({ from, to }) => ({ document, from, to })),
  );
  const pick = (column: keyof Places): Int32Array => Int32Array.from(found, (place) => place[column]);
  return { document: pick('document'), from: pick('from'), to: pick('to') };
}

export function ratesOf(timeline: Timeline, name: TermName): Series['rates'] {
  const { periods, sizes, ledger } = timeline;
  const { lengths } = ledger;
  const counts = new Int32Array(lengths.length);
  for (const d of placesOf(timeline, name).document) counts[d]++;
  const usual = clustering(usageIn(ledger.all, counts, lengths), sizeOf(ledger.all, lengths));
  return periods.map(({ members }, p) =>
    sizes[p].words > 0 ? rateOf(usageIn(members, counts, lengths), sizes[p], usual) : null,
  );
}

export async function termSeries(
  { settings, terms }: Parsed<'trends.series'>,
  task: TaskContext,
): Promise<Series[]> {
  const timeline = await openTimeline(settings, task);
  const progress = task.stage('Counting terms');
  return terms.map((name, i) => {
    progress(i / terms.length);
    return { ...name, rates: ratesOf(timeline, name) };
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
