import { z } from 'zod';
import {
  condition,
  corpusName,
  documentOrder,
  documentSet,
  searchText,
  type Condition,
  type DocumentContent,
} from './documents';

export type ExportedDocument = Pick<
  DocumentContent,
  'id' | 'title' | 'text' | 'date' | 'language' | 'keywords' | 'subjects' | 'fields'
>;

export interface ValueCount {
  value: string;
  documents: number;
}

export interface Facet {
  /** How many values the documents have. */
  distinct: number;
  /** The commonest or, for `year`, the latest first. Those that the set asks for are always there. */
  values: (ValueCount & { isChosen: boolean })[];
}

/** Each value is one that a condition takes. */
export interface Overview {
  /** Every year from the first to the last, or spans of years where there are too many. */
  years: ValueCount[];
  undated: number;
  /** Commonest first. */
  languages: ValueCount[];
  /** Ranges of words. */
  lengths: ValueCount[];
}

export interface SavedFilter {
  id: number;
  name: string;
  where: Condition[];
  search: string;
}

const list = { set: documentSet, order: documentOrder.optional() };
const filterName = z.string().trim().min(1, 'A filter needs a name.').max(200, 'That name is too long.');

const rowRange = z.tuple([z.int().min(0), z.int().min(0)]);
/** The first and last of some places in a list. */
export type RowRange = z.infer<typeof rowRange>;

export const browsingInputs = {
  'documents.count': z.object({ set: documentSet, without: documentSet.optional() }),
  'documents.numbers': z.object(list),
  'documents.numbersAt': z.object({ ...list, ranges: z.array(rowRange) }),
  'documents.facet': z.object({ set: documentSet, field: z.string().min(1), limit: z.int().min(1).max(500) }),
  'documents.overview': z.object({ set: documentSet }),
  'documents.fieldNames': z.object({ numbers: z.array(z.int()) }),
  'documents.records': z.object({ numbers: z.array(z.int()).max(500) }),
  'documents.export': z.object({ ...list, path: z.string().min(1) }),
  'filters.list': z.object({ corpus: corpusName }),
  'filters.save': z.object({
    corpus: corpusName,
    name: filterName,
    where: z.array(condition).default([]),
    search: searchText.default(''),
  }),
  'filters.rename': z.object({ id: z.int(), name: filterName }),
  'filters.delete': z.object({ id: z.int() }),
};

export interface BrowsingOutputs {
  'documents.count': number;
  /** In the order of `documents.page`. */
  'documents.numbers': number[];
  /** A typed array reaches the window at once, where a plain one is copied item by item. */
  'documents.numbersAt': Int32Array<ArrayBuffer>;
  /** Counted without the set's condition on that field, so that another value can be added to it. */
  'documents.facet': Facet;
  'documents.overview': Overview;
  /** The fields that these documents have, in the order first met. */
  'documents.fieldNames': string[];
  'documents.records': ExportedDocument[];
  /** Takes its format from the path, as `table.export` does. `warning` says what the format could not hold. */
  'documents.export': { documents: number; warning: string | null };
  'filters.list': SavedFilter[];
  /** Replaces a filter of the same name. */
  'filters.save': null;
  'filters.rename': null;
  'filters.delete': null;
}
