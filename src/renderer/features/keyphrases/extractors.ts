import type { Extracting } from '../../../contract/extraction';
import { useCall } from '../../bridge/queries';
import { useWorkspace } from '../shell/workspace-context';

/** An untrained method with the options chosen for it, or a model. */
export interface Extractor {
  id: string;
  /** Short enough to head a column. */
  name: string;
  gloss: string;
  label: string;
  summary: string;
  /** JSON Schema. */
  options: object;
  using: Extracting;
  /** Whether it needs a neural model that is not installed. */
  isUnavailable?: boolean;
}

export interface Extractors {
  all: Extractor[];
  chosen: Extractor;
}

const DEFAULT = 'auto';

/** Undefined while they are being listed. */
export function useExtractors(): Extractors | undefined {
  const place = useWorkspace().keyphrases;
  const { data: methods } = useCall('extraction.methods', {});
  const { data: models } = useCall('models.list', {});
  if (!methods || !models) return undefined;
  const all: Extractor[] = [
    ...methods
      .filter(({ needsTraining }) => !needsTraining)
      .sort((a, b) => Number(b.id === DEFAULT) - Number(a.id === DEFAULT))
      .map(({ id, name, technicalName, summary, citation, options, lacks }) => ({
        id,
        name: id === DEFAULT ? name : technicalName,
        gloss: id === DEFAULT ? 'The default' : lacks.length > 0 ? 'Needs a download' : name,
        label:
          id === DEFAULT ? name : `${name} (${technicalName})${lacks.length > 0 ? ', needs a download' : ''}`,
        isUnavailable: lacks.length > 0,
        summary: id === DEFAULT ? summary : `${summary} ${citation}`,
        options,
        using: { method: id, options: place.options[id] ?? {} },
      })),
    ...models
      .filter(({ vocabulary, isUsable }) => vocabulary === null && isUsable)
      .map(({ id, name }) => ({
        id: `model ${id}`,
        name,
        gloss: 'A trained model',
        label: `Model: ${name}`,
        summary: 'Learned from documents with keywords. It keeps the options that it was trained with.',
        options: {},
        using: { model: id },
      })),
  ];
  return { all, chosen: all.find(({ id }) => id === place.extractor) ?? all[0] };
}
