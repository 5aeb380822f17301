import type { JobOptions } from '../../contract/jobs';
import type { Pool } from '../pool';

/** Indexes the records' subjects in turns. Each joins the back of the editor thread's queue, so edits go between them. */
export async function prepareUsage(pool: Pool, vocabulary: number, job: JobOptions): Promise<void> {
  for (let isWhole = false; !isWhole;) isWhole = await pool.runEditor('indexRecords', { vocabulary }, job);
}
