import { periodName } from '../../contract/trend-views';
import type { Changes, Trends } from '../../contract/trends';
import { FALSE_DISCOVERY_RATE, LEAST_RATIO, NEW_BELOW } from '../../core/trends/changes';
import type { Project } from '../../project/project';
import { stopListOf } from '../curation/stop-list';
import {
  candidatesInWords,
  contextInWords,
  markSentences,
  methodSentences,
  setInWords,
  sizeInWords,
  unitInWords,
} from '../report/methods';
import { counted } from '../wording';

export const REFERENCES = [
  'Benjamini and Hochberg (1995). Controlling the false discovery rate.',
  'Dunning (1993). Accurate methods for the statistics of surprise and coincidence.',
  'Rao and Scott (1992). A simple method for the analysis of clustered binary data.',
];

/** A paragraph from which someone else could make the same lists. */
export function trendSentences(project: Project, trends: Trends, version: string): string[] {
  const { by, periods, collection, context } = trends;
  const settings = trends.settings.selection;
  const { k, minDf, unit } = settings;
  const division =
    by === 'range'
      ? `into the periods ${periods.map(({ label }) => periodName(label)).join(', ')}`
      : `by ${by}`;
  const wider = context
    ? `, together with ${contextInWords(project, { settings, context })} (${counted(context.words, 'word')})`
    : '';
  return [
    `Headword ${version} divided ${sizeInWords(collection)} of the corpus ${setInWords(settings.target)} ${division}.`,
    `It selected up to ${counted(k, 'keyword')} for each period, against a background of all those documents${wider}.`,
    `Candidates were ${candidatesInWords(project, settings)}, found in the whole collection, that occur in at least ${minDf === null ? '3 documents of the period (fewer in a tiny one)' : `${counted(minDf, 'document')} of the period`}.`,
    'Spellings, plurals and acronyms of a term were counted as one.',
    ...methodSentences(settings),
    `Terms were related by occurring in the same ${unit ? unitInWords(unit) : `documents or, where a period’s are few or long, ${unitInWords('passage')}`}.`,
    ...markSentences(settings, stopListOf(project)),
  ];
}

export function changeSentences(changes: Changes): string[] {
  const rates =
    'A rate’s interval is the 95% Poisson score interval, widened by the design effect of the term’s clustering in documents.';
  if (!changes.baseline) return [rates];
  return [
    rates,
    `Each term’s rate in ${periodName(changes.period)} was compared with that in ${changes.baseline.name} by the likelihood ratio G, divided by the design effect.`,
    `Terms whose rate changed by a factor of ${LEAST_RATIO} or more, with p < 0.05, are listed in order of G.`,
    `Those that do not stand at a false discovery rate of ${100 * FALSE_DISCOVERY_RATE}% are marked as possibly chance.`,
    `A term is new if its rate in all earlier periods was under ${100 * NEW_BELOW}% of its present one.`,
  ];
}
