import type { SelectionSettings } from '../../../contract/selection';
import { call } from '../../bridge/call';
import { useNotices } from '../../components/Notices';
import { useChanges } from '../curation/useChanges';
import { useWorkspace } from '../shell/workspace-context';

export type Mark = 'pinned' | 'blocked';

/** A term, with the other spellings under which it may have been typed. */
export interface Spellings {
  term: string;
  variants: string[];
  pinnedAs?: string[];
}

export interface TermMarks {
  isPinned: (term: Spellings) => boolean;
  togglePin: (term: Spellings) => void;
  block: (term: Spellings) => void;
  /** Puts it on the project's stop list. */
  stop: (term: Spellings) => void;
  add: (mark: Mark, term: Spellings) => void;
  remove: (mark: Mark, term: Spellings) => void;
}

const fold = (text: string): string => text.toLowerCase().replace(/[\s-]+/g, ' ');
const spells = ({ term, variants, pinnedAs = [] }: Spellings, entry: string): boolean =>
  [term, ...variants, ...pinnedAs].some((text) => fold(text) === fold(entry));
const without = (list: string[], term: Spellings): string[] => list.filter((entry) => !spells(term, entry));

export function useTermMarks(): TermMarks {
  const { draft } = useWorkspace();
  const { tell } = useNotices();
  const { make } = useChanges();
  const isPinned = (term: Spellings): boolean =>
    draft.settings?.pinned.some((entry) => spells(term, entry)) ?? false;
  const remove = (mark: Mark, term: Spellings): void =>
    draft.change((settings) => ({ [mark]: without(settings[mark], term) }));
  // A term is never both pinned and blocked.
  const add = (mark: Mark, term: Spellings): void =>
    draft.change(({ pinned, blocked }): Pick<SelectionSettings, Mark> => {
      const lists = { pinned: without(pinned, term), blocked: without(blocked, term) };
      return { ...lists, [mark]: [...lists[mark], term.term] };
    });

  return {
    isPinned,
    add,
    remove,
    stop: ({ term }) => void make(() => call('stopList.add', { terms: [term] })),
    togglePin(term) {
      const [verb, act, undo] = isPinned(term)
        ? (['Unpinned', remove, add] as const)
        : (['Pinned', add, remove] as const);
      act('pinned', term);
      tell(`${verb} “${term.term}”.`, () => undo('pinned', term));
    },
    block(term) {
      const undo = isPinned(term) ? () => add('pinned', term) : () => remove('blocked', term);
      add('blocked', term);
      tell(`Blocked “${term.term}”.`, undo);
    },
  };
}
