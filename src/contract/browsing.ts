import { z } from 'zod';
import { documentSet, type DocumentContent } from './documents';

export type ExportedDocument = Pick<
  DocumentContent,
  'id' | 'title' | 'text' | 'date' | 'language' | 'keywords' | 'subjects' | 'fields'
>;

const list = { set: documentSet };

export const browsingInputs = {
  'documents.numbers': z.object(list),
  'documents.fieldNames': z.object({ numbers: z.array(z.int()) }),
  'documents.records': z.object({ numbers: z.array(z.int()).max(500) }),
  'documents.export': z.object({ ...list, path: z.string().min(1) }),
};

export interface BrowsingOutputs {
  'documents.numbers': number[];
  /** The fields that these documents have, in the order first met. */
  'documents.fieldNames': string[];
  'documents.records': ExportedDocument[];
  /** Takes its format from the path, as `table.export` does. `warning` says what the format could not hold. */
  'documents.export': { documents: number; warning: string | null };
}
