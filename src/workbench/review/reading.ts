import { InputError } from '../../core/errors';
import type { Catalogue } from '../../core/vocabulary/browse/catalogue';
import { isUsableIn } from '../../core/vocabulary/growth/wording';
import type { Term } from '../../core/vocabulary/terms';
import type { Thesaurus } from '../../core/vocabulary/thesaurus';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';

export interface AtDesk {
  batch: number;
  document: number;
}

/** Refuses a document, or a vocabulary, that the batch does not have. */
export function briefAt(
  { batches, documents }: Project,
  { batch, document, vocabulary }: AtDesk & { vocabulary?: number },
): DocumentBrief {
  batches.get(batch);
  if (!batches.queued(batch, document)) throw new InputError('That document is no longer in the batch.');
  if (vocabulary !== undefined && !batches.vocabularies(batch).some((used) => used.vocabulary === vocabulary))
    throw new InputError('The batch no longer uses that vocabulary.');
  return documents.briefs([document])[0];
}

/** Concepts are named in the document's language where the vocabulary has it, so that they match the evidence. */
export function languageFor({ languages }: Catalogue, { language }: DocumentBrief): string {
  const tags = languages.commonest();
  return tags.find((tag) => isUsableIn({ language: tag }, language)) ?? tags[0] ?? language;
}

export const titleOf = ({ title, id }: DocumentBrief): string => title || id;

export function scopeNoteOf(thesaurus: Thesaurus, uri: Term, language: string): string | null {
  const all = thesaurus.notes(uri);
  const notes = ['scopeNote', 'definition'].flatMap((wanted) => all.filter(({ type }) => type === wanted));
  return (notes.find((note) => isUsableIn(note, language)) ?? notes[0])?.text ?? null;
}
