import { basename } from 'node:path';
import type { DocumentSet } from '../../contract/documents';
import { criteriaOf } from '../../contract/narrowing';
import type { CandidateList, Selection, SelectionSettings } from '../../contract/selection';
import { PASSAGE_WORDS } from '../../core/candidates/cooccurrence';
import { SELECTION_METHODS, type SelectionMethod } from '../../core/selection/methods';
import type { Project } from '../../project/project';
import { counted, formatNumber, quoteList } from '../wording';

/** The settings that say how keywords are chosen, whatever the documents. */
export type MethodSettings = Pick<SelectionSettings, 'method' | 'lambda' | 'solver'>;
type CandidateSettings = Pick<SelectionSettings, 'sources' | 'candidates'>;

const SOURCES = { 'noun-phrases': 'noun phrases', mined: 'phrases mined by their statistics' };

/** A method can be repeated only if every term that steered it is named. */
const quoteAll = (terms: string[]): string => quoteList(terms, Infinity);

export const methodOf = ({ method }: Pick<SelectionSettings, 'method'>): SelectionMethod =>
  SELECTION_METHODS.filter(({ id }) => id === method)[0];

/** “acl”, or “acl” (year: 2019–2020). */
export function setInWords(set: DocumentSet): string {
  const criteria = criteriaOf(set).map(
    ({ field, value }) => `${field}: ${value.replace(/(?<=\d)\.\.(?=\d)/g, '–')}`,
  );
  return criteria.length === 0 ? `“${set.corpus}”` : `“${set.corpus}” (${criteria.join('; ')})`;
}

export const sizeInWords = ({ documents, words }: Selection['target']): string =>
  `${counted(documents, 'document')} (${counted(words, 'word')})`;

export function listInWords(project: Project, list: CandidateList): string {
  if ('file' in list) return `the file “${basename(list.file)}”`;
  if ('id' in list) return `the list “${project.lists.all().find(({ id }) => id === list.id)?.name}”`;
  const name = project.vocabularies.all().find(({ id }) => id === list.vocabulary)?.name;
  return name === undefined
    ? 'a vocabulary that has since been deleted'
    : `the vocabulary “${name}” at revision ${list.revision}`;
}

/** The context that was really used, which is general language where the target left no rest. */
export function contextInWords(
  project: Project,
  { settings, context: used }: Pick<Selection, 'settings' | 'context'>,
): string {
  const { context, target } = settings;
  if (context.kind === 'frequencies') return `the word frequencies in ${listInWords(project, context.list)}`;
  if (context.kind === 'general' || used.kind === 'general') return 'general English';
  const set = { corpus: target.corpus, ...context };
  return `${set.corpus === target.corpus ? 'the rest of ' : ''}${setInWords(set)}`;
}

export function candidatesInWords(project: Project, { sources, candidates }: CandidateSettings): string {
  const supplied = candidates ? [`entries of ${listInWords(project, candidates)}`] : [];
  return new Intl.ListFormat('en-GB').format([...sources.map((source) => SOURCES[source]), ...supplied]);
}

export const unitInWords = (unit: Selection['unit']): string =>
  unit === 'passage' ? `passages of about ${PASSAGE_WORDS} words` : 'documents';

/** Names the method and its parameters, and says what it does. Its citation is `methodOf(settings).citation`. */
export function methodSentences(settings: MethodSettings): string[] {
  const { id, name, technicalName, summary, usesLambda } = methodOf(settings);
  const solver = settings.solver === 'em' ? 'by expectation–maximisation' : 'exactly';
  return [
    `The method was “${name}” (${technicalName}, ${id}), which ${summary[0].toLowerCase()}${summary.slice(1)}`,
    ...(usesLambda
      ? [`The mixture gave the background a weight of λ = ${settings.lambda}, and was fitted ${solver}.`]
      : []),
  ];
}

export function markSentences(
  { pinned, blocked }: Pick<SelectionSettings, 'pinned' | 'blocked'>,
  stopList: string[],
): string[] {
  return [
    ...(pinned.length > 0 ? [`Pinned to the start of the list: ${quoteAll(pinned)}.`] : []),
    ...(blocked.length > 0 ? [`Blocked: ${quoteAll(blocked)}.`] : []),
    ...(stopList.length > 0 ? [`The project’s stop list was ${quoteAll(stopList)}.`] : []),
  ];
}

/** A paragraph from which someone else could make the same selection. */
export function selectionSentences(
  project: Project,
  selection: Selection,
  version: string,
  stopList: string[],
): string[] {
  const { settings, keywords, target, context, candidates, minDf, unit, correspondence } = selection;
  const isList = context.kind !== 'documents';
  const source = context.kind === 'general' ? ' (word frequencies from SUBTLEX-US)' : '';
  return [
    `Headword ${version} selected ${counted(keywords.length, 'keyword')} to represent ${sizeInWords(target)} of the corpus ${setInWords(settings.target)}.`,
    `The context was ${contextInWords(project, selection)}${source}` +
      (isList ? `, scaled to ${counted(context.words, 'word')}.` : `: ${sizeInWords(context)}.`),
    `Candidates were ${candidatesInWords(project, settings)} that occur in at least ${counted(minDf, 'document')} of the target, of which there were ${formatNumber(candidates)}.`,
    'Spellings, plurals and acronyms of a term were counted as one.',
    ...methodSentences(settings),
    `Terms were related by occurring in the same ${unitInWords(unit)}.`,
    ...markSentences(settings, stopList),
    ...(correspondence === null
      ? []
      : [`Category correspondence with ${quoteAll(settings.reference)} was ${correspondence.toFixed(4)}.`]),
  ];
}
