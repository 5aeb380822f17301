import type { Keyword, Selection } from '../../contract/selection';
import { barChart } from '../../formats/report/bar-chart';
import { formatValue } from '../../formats/report/chart';
import { lineChart } from '../../formats/report/line-chart';
import type { Content } from '../../formats/report/markup';
import { bullets, paragraph, reportPage, section, subheading } from '../../formats/report/page';
import { quotations, type Quotation } from '../../formats/report/quotations';
import { table, type Column } from '../../formats/report/table';
import type { Project } from '../../project/project';
import { formatNumber } from '../wording';
import { contextInWords, methodOf, selectionSentences, setInWords } from './methods';

export interface ReportedRun {
  /** Null for a list that has not been saved. */
  name: string | null;
  madeAt: string;
  version: string;
  selection: Selection;
  stopList: string[];
  /** For the first keywords, or a sentence that says why there are none. */
  quoted: { term: string; passages: Quotation[] }[] | string;
}

const CHARTED = 30;

const COLUMNS: Column<Keyword>[] = [
  { heading: 'Rank', numeric: true, cell: ({ rank }) => String(rank) },
  {
    heading: 'Keyword',
    cell: ({ term, pinned, distinctive }) => term + (pinned ? ' (pinned)' : distinctive ? '' : ' †'),
  },
  { heading: 'Occurrences', numeric: true, cell: ({ count }) => formatNumber(count) },
  { heading: 'Documents', numeric: true, cell: ({ documents }) => formatNumber(documents) },
  { heading: 'Rate in target', numeric: true, cell: ({ targetRate }) => formatValue(targetRate) },
  { heading: 'Rate in context', numeric: true, cell: ({ contextRate }) => formatValue(contextRate) },
];

export const dateInWords = (iso: string): string =>
  new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'long' });

export function runReport(
  project: Project,
  { name, madeAt, version, selection, stopList, quoted }: ReportedRun,
): string {
  const { settings, keywords, target, context, notes } = selection;
  const subject = `Keywords of ${setInWords(settings.target)}`;
  const against = `gainst ${contextInWords(project, selection)}`;
  const facts = {
    keywords: keywords.length,
    'documents in the target': target.documents,
    'words in the target': target.words,
    ...(context.kind === 'documents' && { 'documents in the context': context.documents }),
  };
  return reportPage({
    title: name ?? subject,
    subtitle: name === null ? `A${against}` : `${subject}, a${against}`,
    facts: Object.entries(facts).map(([label, value]) => ({ label, value: formatNumber(value) })),
    sections: [
      section('At a glance', rates(keywords)),
      section(
        'The keywords',
        paragraph(
          'Rates are occurrences per million words.',
          keywords.some(({ distinctive, pinned }) => !distinctive && !pinned)
            ? `A dagger (†) marks a term that is not distinctive at λ = ${settings.lambda}.`
            : '',
        ),
        table(COLUMNS, keywords),
        keywords.length > 1 && gains(selection),
      ),
      section(
        'In the documents’ own words',
        typeof quoted === 'string'
          ? paragraph(quoted)
          : [
              quoted.length < keywords.length &&
                paragraph(`Passages for the first ${quoted.length} keywords.`),
              quoted.map(({ term, passages }) => quotations(term, passages)),
            ],
      ),
      section(
        'Methods',
        paragraph(...selectionSentences(project, selection, version, stopList)),
        notes.length > 0 && [subheading('Notes'), bullets(notes)],
        subheading('Reference'),
        paragraph(methodOf(settings).citation),
      ),
    ],
    footer: `Selected with Headword ${version} on ${dateInWords(madeAt)}.`,
  });
}

function rates(keywords: Keyword[]): Content {
  const which = keywords.length > CHARTED ? `the first ${CHARTED} keywords` : 'the keywords';
  return barChart({
    caption: `How often ${which} occur in the target and in the context, in the order of selection.`,
    axis: 'Occurrences per million words',
    series: ['Target', 'Context'],
    rows: keywords
      .slice(0, CHARTED)
      .map(({ term, targetRate, contextRate }) => ({ label: term, values: [targetRate, contextRate] })),
  });
}

function gains({ keywords, levelsOffAt }: Selection): Content {
  let sum = 0;
  const ending =
    levelsOffAt === null
      ? 'The list ends before the curve levels off.'
      : `The curve levels off at rank ${levelsOffAt}.`;
  return lineChart({
    caption: `How far the list, down to each rank, lowers its divergence from the target. ${ending}`,
    xAxis: 'Rank',
    yAxis: 'Gain so far (nats)',
    labels: keywords.map(({ rank }) => String(rank)),
    series: [{ name: 'Gain so far', points: keywords.map(({ gain }) => ({ value: (sum += gain) })) }],
  });
}
