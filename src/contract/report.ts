import { z } from 'zod';
import { selectionSource } from './selection';

export const reportInputs = {
  'report.export': z.object({ source: selectionSource, path: z.string().min(1) }),
};

export interface ReportOutputs {
  /** A run as one HTML page that needs nothing else. */
  'report.export': null;
}
