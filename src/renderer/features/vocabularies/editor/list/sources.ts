import type { Page, SearchHit, TreeRow, View } from '../../../../../contract/vocabulary';
import { call } from '../../../../bridge/call';

export type Layout = 'tree' | 'alphabetical' | 'groups' | 'search';

/** `path` ends in the row's URI, and tells apart the rows of one concept. */
export type Row = Pick<TreeRow, 'uri' | 'label' | 'kind' | 'status' | 'path'> & Partial<TreeRow & SearchHit>;

export interface Source {
  page: (offset: number, limit: number) => Promise<Page<Row>>;
  /** The resource's row, by way of `near` where that still leads to it. */
  locate: (uri: string, near: string[]) => Promise<{ path: string[]; row: number } | null>;
}

export const MOST_HITS = 500;
export const LARGEST_PAGE = 500;

export const keyOf = (path: string[]): string => path.join('\n');

/** Only a row of the tree stands under a parent. */
export const parentOf = ({ path, siblings }: Row): string | null => (siblings && path.at(-2)) || null;

export function treeSource(vocabulary: number, view: View, open: Map<string, string[]>): Source {
  const input = (): { vocabulary: number; view: View; expanded: string[][] } => ({
    vocabulary,
    view,
    expanded: [...open.values()],
  });
  return {
    page: (offset, limit) => call('vocabulary.tree', { ...input(), offset, limit }),
    locate: (uri, near) => call('vocabulary.locate', { ...input(), uri, near }),
  };
}

export function alphabeticalSource(vocabulary: number, view: View): Source {
  const page: Source['page'] = async (offset, limit) => {
    const { total, rows } = await call('vocabulary.alphabetical', { vocabulary, view, offset, limit });
    return {
      total,
      rows: rows.map((row) => ({ ...row, path: row.entry ? [row.entry.text, row.uri] : [row.uri] })),
    };
  };
  const find = async (text: string, path: string[]): ReturnType<Source['locate']> => {
    const start = await call('vocabulary.seek', { vocabulary, view, text });
    // Homographs stand together, and are nearly always few.
    for (const limit of [10, LARGEST_PAGE]) {
      const at = (await page(start, limit)).rows.findIndex((row) => keyOf(row.path) === keyOf(path));
      if (at >= 0) return { path, row: start + at };
    }
    return null;
  };
  return {
    page,
    locate: async (uri, near) => {
      const reference = near.length === 2 && near[1] === uri ? await find(near[0], near) : null;
      if (reference) return reference;
      const concept = await call('vocabulary.read', { vocabulary, language: view.language, uri });
      return concept && find(concept.label, [uri]);
    },
  };
}

export const groupSource = (vocabulary: number, language: string): Source =>
  wholeSource(async () => {
    const { schemes, collections } = await call('vocabulary.overview', { vocabulary, language });
    return [...schemes, ...collections];
  });

export const searchSource = (vocabulary: number, language: string, text: string): Source =>
  wholeSource(() =>
    call('vocabulary.search', {
      vocabulary,
      language,
      text,
      kinds: ['concept', 'collection', 'scheme'],
      limit: MOST_HITS,
    }),
  );

/** The first search builds an index, which takes seconds on a large vocabulary, so it is made before anyone types. */
export function prepareSearch(vocabulary: number, language: string): void {
  // A person's own search will report any failure.
  call('vocabulary.search', { vocabulary, language, text: 'a', limit: 1 }).catch(() => undefined);
}

/** A short list that comes in one answer. */
function wholeSource(read: () => Promise<Omit<Row, 'path'>[]>): Source {
  let reading: Promise<Row[]> | undefined;
  const all = (): Promise<Row[]> =>
    (reading ??= read().then((rows) => rows.map((row) => ({ ...row, path: [row.uri] }))));
  return {
    page: async (offset, limit) => {
      const rows = await all();
      return { total: rows.length, rows: rows.slice(offset, offset + limit) };
    },
    locate: async (uri) => {
      const row = (await all()).findIndex((other) => other.uri === uri);
      return row < 0 ? null : { path: [uri], row };
    },
  };
}
