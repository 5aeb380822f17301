import { z } from 'zod';

const cell = z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(z.string())]);
export type Cell = z.infer<typeof cell>;

/** A table small enough for the window to hold. A larger one has an export call of its own. */
export const table = z.object({ columns: z.array(z.string()), rows: z.array(z.array(cell)) });
export type Table = z.infer<typeof table>;

/** Only a caller on the workbench's own thread, which the command line is, can hand these over. */
const pieces = z.custom<AsyncIterable<string>>((value) => Symbol.asyncIterator in Object(value));
const path = z.string().min(1);

export const resultInputs = {
  'table.export': z.object({ table, path }),
  'file.export': z.object({ content: z.union([z.string(), z.instanceof(Uint8Array), pieces]), path }),
};

export interface ResultOutputs {
  /** XLSX, JSON Lines or TSV by the path's extension, and otherwise CSV. */
  'table.export': null;
  /** What the caller has made itself, such as a chart or a PDF. */
  'file.export': null;
}
