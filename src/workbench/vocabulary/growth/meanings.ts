import type { MeaningsRead } from '../../../contract/growth';
import { InputError } from '../../../core/errors';
import { partsOf } from '../../../core/progress';
import type { Catalogue } from '../../../core/vocabulary/browse/catalogue';
import {
  embedLabels,
  labelsToEmbed,
  Meanings,
  type Alike,
  type EmbeddedLabels,
} from '../../../core/vocabulary/growth/meanings';
import { isUsableIn, readingLanguage } from '../../../core/vocabulary/growth/wording';
import { embedderFor, requireEmbedder } from '../../neural/embedder';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { formatNumber } from '../../wording';
import { catalogueOf } from '../catalogues';
import { openVocabulary, type OpenVocabulary } from '../open-vocabulary';

const STAGE = 'Reading labels for meaning';
/** In one language. Their vectors then take about half a gigabyte. */
const MOST_LABELS = 200_000;

export async function embeddedLabels(
  task: TaskContext,
  sides: OpenVocabulary[],
  language: string,
): Promise<EmbeddedLabels[]> {
  const embedder = requireEmbedder(task, { language });
  const catalogues = sides.map((open) => catalogueOf(task, open));
  const sizes = catalogues.map((catalogue) => labelsToEmbed(catalogue, language).rows.length);
  if (Math.max(...sizes) > MOST_LABELS)
    throw new InputError(
      `A vocabulary with over ${formatNumber(MOST_LABELS)} labels in one language is too large.`,
    );
  const parts = partsOf(task.stage(STAGE), sizes);
  const embedded = [];
  for (const [i, catalogue] of catalogues.entries())
    embedded.push(await embedLabels(catalogue, language, embedder, parts[i]));
  return embedded;
}

/** Fills the project's cache of vectors. Two vocabularies may be compared in any language that they share. */
export async function readMeanings(
  { of, other, language: shown }: Parsed<'growth.meanings'>,
  task: TaskContext,
): Promise<MeaningsRead> {
  // Without a model, no vocabulary need be opened on this thread.
  if (!embedderFor(task, { language: other === null ? shown : null }))
    return { language: null, lacksModel: true };
  const sides = (other === null ? [of] : [of, other]).map((id) => openVocabulary(task, id));
  const catalogues = sides.map((open) => catalogueOf(task, open));
  const tags = other === null ? [shown] : [shown, ...catalogues[0].languages.commonest()];
  const languages = [...new Set(tags.map(readingLanguage))].filter(
    (language) => other === null || catalogues.every((one) => hasLabelsIn(one, language)),
  );
  const language = languages.find((one) => embedderFor(task, { language: one }));
  if (language === undefined) return { language: null, lacksModel: languages.length > 0 };
  await embeddedLabels(task, sides, language);
  return { language, lacksModel: false };
}

const hasLabelsIn = ({ entries }: Catalogue, language: string): boolean =>
  entries
    .values()
    .some(({ kind, labels }) => kind === 'concept' && labels.some((label) => isUsableIn(label, language)));

let kept: { key: string; meanings: Meanings } | undefined;

/** On the resident thread, so that no edit waits for a model. */
export function conceptsAlike(
  { vocabulary, language, text }: { vocabulary: number; language: string; text: string },
  task: TaskContext,
): Promise<Alike[]> {
  const embedder = requireEmbedder(task, { language });
  const key = `${vocabulary} ${language} ${embedder.fingerprint}`;
  if (kept?.key !== key) kept = { key, meanings: new Meanings() };
  const labels = labelsToEmbed(catalogueOf(task, openVocabulary(task, vocabulary)), language);
  return kept.meanings.nearest(text, labels, embedder, task.stage(STAGE));
}
