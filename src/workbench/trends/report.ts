import { version } from '../../../package.json';
import {
  byPeak,
  comparedSpan,
  factorOf,
  firstCharted,
  partialInWords,
  ratesFrom,
  thinPeriods,
  highestRate,
  periodName,
} from '../../contract/trend-views';
import {
  CHANGE_KINDS,
  type Changes,
  type PeriodKeywords,
  type Series,
  type TermChange,
  type Trends,
} from '../../contract/trends';
import { formatValue } from '../../formats/report/chart';
import { heatMap } from '../../formats/report/heat-map';
import { lineChart } from '../../formats/report/line-chart';
import type { Content } from '../../formats/report/markup';
import { bullets, paragraph, reportPage, section, subheading } from '../../formats/report/page';
import { quotations, type Quotation } from '../../formats/report/quotations';
import { table, type Column } from '../../formats/report/table';
import type { Project } from '../../project/project';
import { methodOf, setInWords } from '../report/methods';
import { dateInWords } from '../report/run-report';
import { formatNumber } from '../wording';
import { changeSentences, REFERENCES, trendSentences } from './methods';

interface ReportedTrends {
  trends: Trends;
  changes: Changes;
  charted: Series[];
  mapped: Series[];
  quoted: { term: string; passages: Quotation[] }[];
}

const LISTED_CHANGES = 10;
const HEADINGS = { new: 'New', rising: 'Rising', fading: 'Fading' };

const CHANGE_COLUMNS: Column<TermChange>[] = [
  { heading: 'Term', cell: ({ term, isClear }) => (isClear ? term : `${term} †`) },
  { heading: 'Documents', numeric: true, cell: ({ now }) => formatNumber(now.documents) },
  { heading: 'Rate before', numeric: true, cell: ({ before }) => formatValue(before.rate) },
  { heading: 'Rate', numeric: true, cell: ({ now }) => formatValue(now.rate) },
  {
    heading: '95% interval',
    numeric: true,
    cell: ({ now }) => `${formatValue(now.low)}–${formatValue(now.high)}`,
  },
  { heading: 'Change', numeric: true, cell: factorOf },
];

const PERIOD_COLUMNS: Column<PeriodKeywords>[] = [
  {
    heading: 'Period',
    numeric: true,
    cell: ({ label, partial }) => periodName(label) + (partial ? ' (partial)' : ''),
  },
  { heading: 'Documents', numeric: true, cell: ({ documents }) => formatNumber(documents) },
  { heading: 'Words', numeric: true, cell: ({ words }) => formatNumber(words) },
  { heading: 'Keywords', cell: ({ keywords }) => keywords.map(({ term }) => term).join(', ') },
];

export function trendReport(
  project: Project,
  { trends, changes, charted, mapped, quoted }: ReportedTrends,
): string {
  const { settings, collection, notes } = trends;
  // A reader who asked about six years is not shown fifty.
  const span = comparedSpan(trends.periods, changes);
  const within = <Item>(items: Item[]): Item[] => items.slice(...(span ?? []));
  const narrowed = (series: Series[]): Series[] =>
    series.map((one) => ({ ...one, rates: within(one.rates) }));
  const periods = within(trends.periods);
  const held = periods.filter(({ documents }) => documents > 0);
  const period = periodName(changes.period);
  const baseline = span && changes.baseline;
  const facts = baseline
    ? {
        [`documents in ${period}`]: held.find(({ label }) => label === changes.period)?.documents ?? 0,
        [`documents in ${baseline.name}`]: baseline.documents,
      }
    : { ...collection, 'periods with documents': held.length };
  return reportPage({
    title: `Trends in ${setInWords(settings.selection.target)}`,
    subtitle: baseline ? `${period} compared with ${baseline.name}` : timelineInWords(trends),
    facts: Object.entries(facts).map(([label, value]) => ({ label, value: formatNumber(value) })),
    sections: [
      changes.baseline && section(`What changed in ${period}`, changeLists(changes, periods)),
      section(
        'Over time',
        charted.length > 0 && lines(narrowed(charted), periods),
        mapped.length > 0 && shades(narrowed(mapped), periods),
      ),
      section('Keywords of each period', table(PERIOD_COLUMNS, held)),
      quoted.length > 0 &&
        section(
          `${period} in the documents’ own words`,
          quoted.map(({ term, passages }) => quotations(term, passages)),
        ),
      section(
        'Methods',
        paragraph(...trendSentences(project, trends, version)),
        paragraph(...changeSentences(changes)),
        notes.length > 0 && [subheading('Notes'), bullets(notes)],
        subheading('References'),
        bullets([methodOf(settings.selection).citation, ...REFERENCES]),
      ),
    ],
    footer: `Made with Headword ${version} on ${dateInWords(new Date().toISOString())}.`,
  });
}

const timelineInWords = ({ by, periods }: Trends): string =>
  by === 'range'
    ? periods.map(({ label }) => periodName(label)).join(', ')
    : `By ${by}, from ${periods[0].label} to ${periods[periods.length - 1].label}`;

function changeLists(changes: Changes, periods: PeriodKeywords[]): Content {
  const lists = CHANGE_KINDS.map((kind) => changes[kind].slice(0, LISTED_CHANGES));
  const partial = periods.find(({ label }) => label === changes.period)?.partial;
  return [
    paragraph(
      `Compared with ${changes.baseline?.name}. Rates are occurrences per million words.`,
      partial ? partialInWords(changes.period, partial) : '',
      lists.flat().some(({ isClear }) => !isClear) ? 'A dagger (†) marks a change that may be chance.' : '',
    ),
    CHANGE_KINDS.map((kind, i) => [
      subheading(HEADINGS[kind]),
      lists[i].length > 0 ? table(CHANGE_COLUMNS, lists[i]) : paragraph('None.'),
    ]),
  ];
}

function lines(charted: Series[], all: PeriodKeywords[]): Content {
  const first = firstCharted(all);
  const [series, periods] = [ratesFrom(charted, first), all.slice(first)];
  const thin = thinPeriods(periods);
  const top = highestRate(series, periods);
  return lineChart({
    caption: `How often ${series.length === 1 ? `“${series[0].term}” occurs` : 'these terms occur'}, with 95% intervals, which are cut off where they run far above the rest. A hollow point is a partial period, and a period with far fewer words than the rest stands apart. One without documents has no point.${first > 0 ? ' The few documents of earlier periods are not charted.' : ''}`,
    xAxis: 'Period',
    yAxis: 'Occurrences per million words',
    labels: periods.map(({ label }) => periodName(label)),
    series: series.map(({ term, rates }) => ({
      name: term,
      points: rates.map(
        (at, p) =>
          at && {
            value: at.rate,
            low: at.low,
            high: Math.min(at.high, top),
            apart: thin[p],
            partial: periods[p].partial !== null,
          },
      ),
    })),
  });
}

const shades = (series: Series[], periods: PeriodKeywords[]): Content =>
  heatMap({
    caption:
      'The rates of each period’s leading keywords, in the order of their peaks. A dash is a period without documents.',
    columns: periods.map(({ label }) => periodName(label)),
    rows: byPeak(series, periods).map(({ term, rates }) => ({
      label: term,
      values: rates.map((at) => at?.rate ?? null),
    })),
    scale: 'row',
  });
