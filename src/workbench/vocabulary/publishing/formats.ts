import type { ExportFormat } from '../../../contract/publishing';
import { WRITERS } from '../../../formats/vocabulary/write-vocabulary';

export { writerFor } from '../../../formats/vocabulary/write-vocabulary';

export const EXPORT_FORMATS: ExportFormat[] = WRITERS.map(({ id, name, extensions, lossless }) => ({
  id,
  name,
  extensions,
  lossless,
}));
