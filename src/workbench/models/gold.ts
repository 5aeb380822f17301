import type { DocumentSet } from '../../contract/documents';
import { FEWEST_DOCUMENTS, type ModelOutputs, type UnresolvedSubject } from '../../contract/models';
import { languageName } from '../../core/text/language-tags';
import { readingLanguage } from '../../core/vocabulary/growth/wording';
import type { DocumentBrief } from '../../project/documents';
import { indexedDocuments, type IndexedDocument } from '../indexing/examples';
import { isUri, SubjectResolver } from '../indexing/resolve-subject';
import { settingFor } from '../indexing/setting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { catalogueOf } from '../vocabulary/catalogues';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { counted, formatNumber, quoteList } from '../wording';
import { previewKeywords } from './keywords';

/** What a model can learn from in some documents, and what it cannot. */
export interface Gold {
  briefs: DocumentBrief[];
  /** With only the concepts that can be suggested. */
  usable: IndexedDocument[];
  /** How many of those were given a subject, rather than only refused one. */
  given: number;
  unresolved: UnresolvedSubject[];
  /** Why no model can be trained. */
  problem: string | null;
}

const KEYWORDS_TRIED = 200;

export function readGold(task: TaskContext, vocabulary: number, sets: DocumentSet[]): Gold {
  const { briefs, indexed, unresolved: unmatched } = indexedDocuments(task, vocabulary, sets);
  const { subjects } = settingFor(task, vocabulary);
  const open = openVocabulary(task, vocabulary);
  const resolver = new SubjectResolver(catalogueOf(task, open));
  const isAllowed = (uri: string): boolean => subjects.numberOf(uri) !== undefined;

  const languages = new Map(briefs.flatMap((brief) => brief.subjects.map((one) => [one, brief.language])));
  const barred = indexed.flatMap(({ gold }) => gold.filter((uri) => !isAllowed(uri)));
  const unresolved: UnresolvedSubject[] = [
    ...[...unmatched].map(([subject, documents]) => {
      const isShared = resolver.senses(subject, languages.get(subject) ?? 'und').length > 1;
      return { subject, documents, reason: isShared ? ('ambiguous' as const) : ('unknown' as const) };
    }),
    ...[...Map.groupBy(barred, (uri) => uri)].map(([uri, uses]) => ({
      subject: open.thesaurus.name(uri, open.settings.language),
      documents: uses.length,
      reason: 'excluded' as const,
    })),
  ].sort((a, b) => b.documents - a.documents);

  const usable = indexed
    .map((document) => ({ ...document, gold: document.gold.filter(isAllowed) }))
    .filter(({ gold, rejected }) => gold.length + rejected.length > 0);
  const given = usable.filter(({ gold }) => gold.length > 0).length;
  const gold = { briefs, usable, given, unresolved };
  const problem = given < FEWEST_DOCUMENTS ? explainLack(task, vocabulary, gold, resolver) : null;
  return { ...gold, problem };
}

export async function previewTraining(
  { vocabulary, sets }: Parsed<'models.preview'>,
  task: TaskContext,
): Promise<ModelOutputs['models.preview']> {
  if (vocabulary === null) return previewKeywords(sets, task);
  const { briefs, given, problem } = readGold(task, vocabulary, sets);
  return { documents: briefs.length, usable: given, problem };
}

const REASONS: Record<UnresolvedSubject['reason'], string> = {
  unknown: 'not in the vocabulary',
  ambiguous: 'ambiguous, as the label of several concepts',
  excluded: 'excluded from suggestions, or deprecated',
};

/** A sentence for each reason. */
export const describeUnresolved = (unresolved: UnresolvedSubject[]): string[] =>
  [...Map.groupBy(unresolved, ({ reason }) => reason)].map(([reason, group]) => {
    const examples = quoteList(group.map(({ subject }) => subject));
    return `${counted(group.length, 'subject')} ${group.length === 1 ? 'is' : 'are'} ${REASONS[reason]}: ${examples}.`;
  });

function explainLack(
  task: TaskContext,
  vocabulary: number,
  { briefs, given, unresolved }: Omit<Gold, 'problem'>,
  resolver: SubjectResolver,
): string {
  const open = openVocabulary(task, vocabulary);
  const { name, namespace } = open.settings;
  const sentences = [
    given === 0
      ? `No document has a usable subject from “${name}”, so there is nothing to learn from.`
      : `Too few documents have subjects from “${name}”: ${given} of ${formatNumber(briefs.length)}, and training needs at least ${FEWEST_DOCUMENTS}.`,
    ...describeUnresolved(unresolved),
  ];
  const unknown = unresolved.filter(({ reason }) => reason === 'unknown');
  const keywordsMatch = briefs
    .filter(({ subjects, keywords }) => subjects.length === 0 && keywords.length > 0)
    .slice(0, KEYWORDS_TRIED)
    .some(({ keywords, language }) => keywords.some((word) => resolver.resolve(word, language) !== null));

  if (keywordsMatch) {
    sentences.push(
      'Their keywords name concepts, but training reads subjects. Import them again with that column used as subjects.',
    );
  } else if (unknown.length === 0) {
    sentences.push('Import more documents that have subjects, or review some with label matching first.');
  } else if (isUri(unknown[0].subject)) {
    sentences.push(`They look like another vocabulary’s URIs: this one’s start with ${namespace}`);
  } else {
    const tags = new Set(catalogueOf(task, open).languages.commonest().slice(0, 5).map(readingLanguage));
    const languages = new Intl.ListFormat('en-GB').format([...tags].map(languageName));
    const own = languages && ` This one’s are in ${languages}.`;
    sentences.push(`They may be labels in another language, or from another vocabulary.${own}`);
  }
  return sentences.join(' ');
}
