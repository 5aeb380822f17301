import type { DocumentState, Patch } from '../../project/documents';
import type { Project } from '../../project/project';
import { changeDecisions } from './inherit-decisions';

/** The parts of `wanted` that the document does not have already. */
export function differences(state: DocumentState, wanted: Partial<DocumentState>): Partial<DocumentState> {
  const differs = ([key, value]: [string, unknown]): boolean => {
    const old = state[key as keyof DocumentState];
    return value !== old && JSON.stringify(value) !== JSON.stringify(old);
  };
  return Object.fromEntries(Object.entries(wanted).filter(differs));
}

/** Changes a document and all that is derived from it. Gives the patch that would change it back. */
export function applyPatch(
  project: Project,
  before: DocumentState,
  { decisions, ...change }: Patch[1],
): Patch {
  const { analyses, corpora, documents, fields, origins, settings } = project;
  const { number, corpus } = before;
  const after = { ...before, ...change };
  const keys = Object.keys(change) as (keyof DocumentState)[];

  documents.update(number, change);
  origins.update(number, change);
  if ('isDeleted' in change || 'language' in change)
    documents.place(number, after.isDeleted ? corpora.binOf(corpus) : corpus, after.language);
  fields.update(corpus, number, before.isDeleted ? null : before, after.isDeleted ? null : after);
  if ('title' in change || 'text' in change || 'language' in change) {
    analyses.forget(number);
    settings.set('analysis-incomplete', true);
    settings.set('text-edits', Number(settings.get('text-edits') ?? 0) + 1);
  }
  const reverse: Patch[1] = Object.fromEntries(keys.map((key) => [key, before[key]]));
  if (decisions) reverse.decisions = changeDecisions(project, number, decisions);
  return [number, reverse];
}
