import { ERROR_KINDS, isMissed } from '../contract/error-kinds';
import {
  MEASURES,
  type AccuracyResult,
  type ConsistencyResult,
  type ContenderResult,
  type Estimate,
  type EvaluationResult,
  type KeyphraseResult,
  type PartScore,
  type SearchCell,
  type SearchResult,
} from '../contract/evaluation';
import {
  formatInterval,
  formatRio,
  formatScore,
  howTested,
  leadOf,
  MEASURE_NAMES,
} from '../contract/evaluation-tables';
import { counted } from '../workbench/wording';
import { formatTable } from './terminal';

const withInterval = (estimate: Estimate): string =>
  `${formatScore(estimate.value)} (${formatInterval(estimate)})`;

function standingsText({
  contenders,
  comparisons,
  documents,
  settings: { k, folds },
}: AccuracyResult | KeyphraseResult): string {
  const scores = formatTable<ContenderResult>(
    [
      { heading: 'method', cell: ({ id }) => id },
      ...MEASURES.map((name) => ({
        heading: `${MEASURE_NAMES[name]}@${k}`,
        cell: ({ measures }: ContenderResult) =>
          name === 'f1' ? withInterval(measures.f1) : formatScore(measures[name].value),
      })),
      {
        heading: `on ${counted(documents, 'document')}`,
        cell: (one) => howTested(one, Math.min(folds, documents)),
      },
    ],
    contenders,
  );
  if (comparisons.length === 0) return scores;
  const differences = formatTable(
    [
      { heading: 'ahead', cell: ({ first }) => contenders[first].id },
      { heading: 'of', cell: ({ second }) => contenders[second].id },
      { heading: `by F1@${k}`, cell: ({ difference }) => withInterval(difference) },
      { heading: 'wins', cell: ({ wins }) => String(wins), numeric: true },
      { heading: 'losses', cell: ({ losses }) => String(losses), numeric: true },
      { heading: 'lead', cell: (pair) => leadOf(pair, contenders) },
    ],
    comparisons,
  );
  return `${scores}\n${differences}`;
}

function phrasesText({
  contenders,
  presence: { idp, odp, rio, ceiling },
  settings: { k },
}: KeyphraseResult): string {
  const f1Of = ({ documents, f1 }: PartScore): string => (documents > 0 ? formatScore(f1.value) : '–');
  const phrases = formatTable(
    [
      { heading: 'method', cell: ({ id }) => id },
      { heading: 'words a phrase', cell: ({ meanLength }) => meanLength.toFixed(2), numeric: true },
      { heading: 'right multi-word', cell: ({ rightMultiWord }) => rightMultiWord.toFixed(2), numeric: true },
      { heading: `F1@${k} present`, cell: ({ present }) => f1Of(present), numeric: true },
      { heading: `F1@${k} absent`, cell: ({ absent }) => f1Of(absent), numeric: true },
    ],
    contenders,
  );
  const limits = `recall@${k} of ${formatScore(ceiling.recall)} and F1@${k} of ${formatScore(ceiling.f1)}`;
  return `${phrases}\nIDP ${formatScore(idp)}, ODP ${formatScore(odp)}, RIO ${formatRio(rio)}. Extraction could reach at most a ${limits}.\n`;
}

const searchText = ({ cells, titles, settings: { k } }: SearchResult): string =>
  formatTable<SearchCell>(
    [
      ...Object.keys(titles).map((name) => ({
        heading: name,
        cell: ({ options }: SearchCell) => String(options[name]),
      })),
      { heading: `F1@${k}`, cell: ({ f1 }) => withInterval(f1) },
      { heading: 'at its best k', cell: ({ peak }) => `${formatScore(peak.f1)} at ${peak.k}` },
      { heading: '', cell: ({ isDefault }) => (isDefault ? 'defaults' : '') },
    ],
    cells,
  );

const consistencyText = (result: ConsistencyResult): string =>
  formatTable(
    [
      { heading: 'documents', cell: ({ documents }) => String(documents), numeric: true },
      { heading: 'Rolling', cell: ({ rolling }) => withInterval(rolling) },
      { heading: 'Hooper', cell: ({ hooper }) => withInterval(hooper) },
    ],
    [result],
  );

export function evaluationText(result: EvaluationResult): string {
  switch (result.kind) {
    case 'accuracy':
      return standingsText(result);
    case 'keyphrases':
      return `${standingsText(result)}\n${phrasesText(result)}`;
    case 'search':
      return searchText(result);
    case 'consistency':
      return consistencyText(result);
  }
}

export const errorsText = ({ contenders }: KeyphraseResult): string =>
  formatTable(
    [
      { heading: 'method', cell: ({ id }) => id },
      { heading: 'of', cell: ({ kind }) => (isMissed(kind) ? 'missed' : 'wrong') },
      { heading: 'kind', cell: ({ kind }) => kind },
      { heading: 'count', cell: ({ count }) => String(count), numeric: true },
      { heading: 'share', cell: ({ share }) => withInterval(share) },
      {
        heading: 'example',
        cell: ({ kind, examples: [first] }) =>
          first?.related
            ? `${first.phrase} (${ERROR_KINDS[kind].related} ${first.related})`
            : (first?.phrase ?? ''),
      },
    ],
    contenders.flatMap(({ id, errors }) => errors.map((error) => ({ id, ...error }))),
  );
