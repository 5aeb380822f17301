import { z } from 'zod';
import { page } from './conventions';
import { edit } from './edits';
import {
  languageTag,
  resource,
  treePath,
  view,
  vocabularyName,
  webAddress,
  type Difference,
  type Edition,
  type EditResult,
  type JournalEntry,
  type LabelRow,
  type Page,
  type ResourceDetail,
  type SearchHit,
  type TreeRow,
  type VocabularyImport,
  type VocabularyOverview,
  type VocabularySummary,
} from './vocabulary';

const one = z.object({ vocabulary: z.int() });
const shown = one.extend({ language: z.string() });
const tree = one.extend({ view, expanded: z.array(treePath).default([]) });
const edits = shown.extend({ edits: z.array(edit).min(1) });
const mainLanguage = languageTag.min(1, 'A vocabulary needs a main language, such as en.');
const file = {
  path: z.string().min(1),
  /** A WHATWG label such as `windows-1252`, for files that are not Unicode. */
  encoding: z.string().optional(),
  /** What relative IRIs resolve against, and the URIs start with that are made for files that have none. */
  base: webAddress.optional(),
  /** A tag or name, for the labels of a spreadsheet or text file that does not say. */
  language: z.string().optional(),
};

export const vocabularyInputs = {
  'vocabulary.list': z.object({}),
  'vocabulary.create': z.object({
    name: vocabularyName,
    language: mainLanguage,
    namespace: webAddress.optional(),
  }),
  'vocabulary.configure': one.extend({ name: vocabularyName, language: mainLanguage, namespace: webAddress }),
  'vocabulary.giveRealUris': one.extend({
    from: webAddress,
    to: webAddress.regex(/[/#]$/, 'The start of a URI must end with / or #.'),
  }),
  'vocabulary.delete': one,
  'vocabulary.import': z.object({ name: vocabularyName, ...file }),
  'vocabulary.compareEdition': one.extend(file),
  'vocabulary.applyEdition': one.extend({ token: z.string() }),

  'vocabulary.overview': shown,
  'vocabulary.tree': tree.extend(page),
  'vocabulary.locate': tree.extend({ uri: resource, near: z.array(resource).default([]) }),
  'vocabulary.alphabetical': one.extend({ view, ...page }),
  'vocabulary.seek': one.extend({ view, text: z.string() }),
  'vocabulary.search': shown.extend({
    text: z.string().max(2000),
    kinds: z.array(z.enum(['concept', 'collection', 'scheme'])).default(['concept']),
    limit: z.int().min(1).max(500).default(50),
  }),
  'vocabulary.read': shown.extend({ uri: resource }),

  'vocabulary.preview': edits,
  'vocabulary.edit': edits,
  'vocabulary.undo': one,
  'vocabulary.redo': one,
  'vocabulary.undoable': one,
  'vocabulary.history': one.extend({ uri: resource.nullable().default(null), ...page }),
  'vocabulary.entry': shown.extend({ entry: z.int(), uri: resource.nullable().default(null) }),
};

export interface VocabularyOutputs {
  'vocabulary.list': VocabularySummary[];
  /** An empty vocabulary with one scheme. */
  'vocabulary.create': VocabularySummary;
  'vocabulary.configure': VocabularySummary;
  /** Replaces a start that is only an example, in the URIs that exist and in those to come. */
  'vocabulary.giveRealUris': EditResult;
  'vocabulary.delete': null;
  'vocabulary.import': VocabularyImport;
  /** Changes nothing. */
  'vocabulary.compareEdition': Edition;
  'vocabulary.applyEdition': EditResult;

  /** The first call for a vocabulary loads it, with progress. */
  'vocabulary.overview': VocabularyOverview;
  /** The rows that show when the paths in `expanded` are open. */
  'vocabulary.tree': Page<TreeRow>;
  /**
   * A path to the concept, along `near` where it can be, and its row once the path's ancestors are
   * open too. Null where the view does not show it.
   */
  'vocabulary.locate': { path: string[]; row: number } | null;
  /** Preferred labels, with alternative ones among them as references. */
  'vocabulary.alphabetical': Page<LabelRow>;
  /** The row of the alphabetical view where this text would stand. */
  'vocabulary.seek': number;
  /** By the starts of words in any label and language, by notation, or by URI. Best first, one hit a resource. */
  'vocabulary.search': SearchHit[];
  /** Null where the vocabulary does not hold it, or no longer does. */
  'vocabulary.read': ResourceDetail | null;

  /** What the edits would change. Refused as `vocabulary.edit` would be. */
  'vocabulary.preview': Difference;
  /** All or none, as one step to undo. `language` is for the names in its description. */
  'vocabulary.edit': EditResult;
  /** The entry that was undone or redone; null where there was none. */
  'vocabulary.undo': JournalEntry | null;
  'vocabulary.redo': JournalEntry | null;
  'vocabulary.undoable': { undo: JournalEntry | null; redo: JournalEntry | null };
  /** Newest first. With a URI, the entries that changed that resource. */
  'vocabulary.history': Page<JournalEntry>;
  /** What an entry changed, in all or for one resource. */
  'vocabulary.entry': Difference;
}
