import type { CorpusSummary } from '../../contract/documents';
import { InputError } from '../../core/errors';
import type { Project } from '../../project/project';
import type { SmallChange } from '../curation/corpus-writer';
import type { Parsed } from '../use-case';

export function listCorpora({ corpora }: Project): CorpusSummary[] {
  return corpora.all().map(({ id, name, description }) => {
    const sizes = corpora.sizes(id);
    return {
      id,
      name,
      description,
      documents: sizes.reduce((sum, { documents }) => sum + documents, 0),
      words: sizes.reduce((sum, { words }) => sum + words, 0),
      languages: sizes.map(({ language }) => language),
    };
  });
}

export function planDescription(
  { corpora }: Project,
  { corpus: old, ...after }: Parsed<'corpora.describe'>,
): SmallChange {
  const { id: corpus, ...before } = corpora.named(old);
  if ((corpora.find(after.name)?.id ?? corpus) !== corpus)
    throw new InputError(`The project already has a corpus named “${after.name}”. Choose another name.`);
  return {
    description:
      after.name === before.name ? `Describe “${before.name}”` : `Rename “${before.name}” to “${after.name}”`,
    corpus,
    step: { store: 'corpus', corpus, before, after },
  };
}

export function planDeletion({ corpora }: Project, name: string): SmallChange {
  const { id: corpus, ...before } = corpora.named(name);
  const after = { ...before, name: null };
  return {
    description: `Delete the corpus “${before.name}”`,
    corpus,
    step: { store: 'corpus', corpus, before, after },
  };
}
