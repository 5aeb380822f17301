import { z } from 'zod';
import { languageTag } from './vocabulary';

export interface ExportFormat {
  /** As `as` takes it. */
  id: string;
  name: string;
  /** The first is the usual one. */
  extensions: string[];
  /** Whether it holds every statement. */
  lossless: boolean;
}

export interface VocabularyExport {
  /** Such as "Turtle". */
  format: string;
  /** Deprecated ones are among them. */
  concepts: number;
  /** Of the graph that was written, which a format that is not lossless holds only part of. */
  triples: number;
  lossless: boolean;
  warnings: string[];
}

export const publishingInputs = {
  'vocabulary.formats': z.object({}),
  'vocabulary.export': z.object({
    vocabulary: z.int(),
    path: z.string().min(1),
    /** A format's id. By default, the path's extension tells it. */
    as: z.string().optional(),
    /** For a format that holds one language. By default, the vocabulary's main language. */
    language: languageTag.optional(),
  }),
};

export interface PublishingOutputs {
  'vocabulary.formats': ExportFormat[];
  /** A path that ends in `.gz` is compressed. */
  'vocabulary.export': VocabularyExport;
}
