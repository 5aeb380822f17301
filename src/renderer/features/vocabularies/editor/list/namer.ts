import type { EditInput } from '../../../../../contract/edits';
import type { ResourceDetail } from '../../../../../contract/vocabulary';
import { messageOf } from '../../../../bridge/call';
import { Store } from '../store';
import type { Outline } from './outline';
import { parentOf, type Row } from './sources';

type Group = 'scheme' | 'collection' | 'ordered-collection';
/** What is being named: the row at the cursor, or something new beside it, under it or at the top. */
export type Naming = 'rename' | 'sibling' | 'child' | 'top' | Group;

interface State {
  naming: Naming | null;
  /** Null until something is typed. */
  text: string | null;
}

const isGroup = (naming: Naming): naming is Group => naming === 'scheme' || naming.endsWith('collection');
const isRelated = (tag: string, other: string): boolean => `${tag}-`.startsWith(`${other}-`);

/** The text that renaming a row changes. On a USE reference it is the reference's. */
export const nameOf = ({ entry, label, path }: Row): string =>
  entry && path.length > 1 ? entry.text : label;

/**
 * The box in the list where names are typed. It opens and empties at once, and what it held is saved
 * in the outline's turn, so a list can be typed without a pause.
 */
export class Namer extends Store<State> {
  private readonly outline: Outline;

  constructor(outline: Outline) {
    super({ naming: null, text: null });
    this.outline = outline;
  }

  begin(naming: Naming): void {
    const { outline } = this;
    this.finish();
    this.set({ naming, text: null });
    outline.inTurn(async () => {
      const mode = isGroup(naming) ? 'groups' : 'tree';
      if (naming !== 'rename' && outline.state.layout !== mode) {
        outline.set({ mode, search: '' });
        await outline.load({ isNew: true });
      }
      const { cursor, scrolls } = outline.state;
      if (!cursor || naming === 'top' || isGroup(naming))
        return outline.set({ top: 0, scrolls: scrolls + 1 });
      if (naming === 'child') await outline.setOpen(cursor.row, true);
      await outline.place(cursor.index, 'only');
    });
  }

  /** Tab and Shift+Tab: the new concept goes under the row above, or out beside its parent. */
  shift(direction: 'in' | 'out'): void {
    const { outline } = this;
    const { naming } = this.state;
    if (direction === 'out' && naming === 'child') return this.set({ naming: 'sibling' });
    if (naming !== 'sibling') return;
    if (direction === 'in') this.set({ naming: 'child' });
    outline.inTurn(async () => {
      const { cursor } = outline.state;
      if (!cursor) return;
      if (direction === 'in') await outline.setOpen(cursor.row, true);
      else await outline.climb({ ...cursor, row: { ...cursor.row, expanded: false } }, 'out');
    });
  }

  /** Enter: saves and, after a new concept, stays open for the next. Each line is one concept. */
  enter(text = this.state.text): void {
    const { naming } = this.state;
    if (!naming || naming === 'rename' || isGroup(naming) || !text?.trim()) {
      this.finish(true);
      return this.outline.focus();
    }
    this.set({ naming: 'sibling', text: '' });
    this.save(naming, text, true);
  }

  finish(mayReopen = false): void {
    const { naming, text } = this.state;
    this.cancel();
    if (naming && text?.trim()) this.save(naming, text, mayReopen);
  }

  cancel(): void {
    if (this.state.naming) this.set({ naming: null, text: null });
  }

  private save(naming: Naming, text: string, mayReopen: boolean): void {
    const { outline } = this;
    outline.inTurn(async () => {
      try {
        await (naming === 'rename' ? this.rename(text) : this.create(naming, text));
      } catch (error) {
        const reopens = mayReopen && outline.isLastStep && !this.state.text && !text.includes('\n');
        if (reopens) this.set({ naming, text });
        outline.set({ refusal: `${reopens ? '' : `“${text.trim()}” was not saved. `}${messageOf(error)}` });
      }
    });
  }

  private async create(naming: Exclude<Naming, 'rename'>, lines: string): Promise<void> {
    const { outline } = this;
    const { cursor, filter } = outline.state;
    const row = naming === 'sibling' || naming === 'child' ? cursor?.row : undefined;
    const broader = !row ? null : naming === 'child' ? row.uri : parentOf(row);
    const names = lines.split('\n').filter((line) => line.trim());
    const { created } = await outline.edit(
      names.map((text) => ({
        type: 'create',
        kind: isGroup(naming) ? naming : 'concept',
        name: { text, language: outline.host.language },
        broader,
        scheme: broader ? null : filter.scheme,
        status: filter.status === 'candidate' ? 'candidate' : 'approved',
      })),
    );
    const uri = created[created.length - 1];
    await outline.goTo(uri, [...(row?.path.slice(0, naming === 'child' ? undefined : -1) ?? []), uri]);
  }

  private async rename(text: string): Promise<void> {
    const { outline } = this;
    const { cursor, rows } = outline.state;
    if (!cursor || text === nameOf(cursor.row)) return;
    const { row } = cursor;
    const renamed = row.entry && row.path.length > 1 ? { entry: { ...row.entry, text } } : { label: text };
    outline.set({
      rows: rows.map((other) =>
        other.uri === row.uri && nameOf(other) === nameOf(row) ? { ...other, ...renamed } : other,
      ),
    });
    try {
      const resource = await outline.read(row.uri);
      if (!resource) throw new Error(`“${row.label}” is no longer in the vocabulary.`);
      await outline.edit([renameEdit(resource, row, text, outline.host.language)]);
    } finally {
      await outline.load({});
    }
  }
}

/** A name that stands in from another language is left as it is, and the text becomes its translation. */
function renameEdit(
  { uri, labels, metadata }: ResourceDetail,
  row: Row,
  text: string,
  language: string,
): EditInput {
  const isShown = (other: { text: string; language: string }): boolean =>
    other.text === row.label &&
    (!other.language || isRelated(other.language, language) || isRelated(language, other.language));
  const preferred = labels.filter(({ role }) => role === 'prefLabel');
  const from =
    (row.path.length > 1 && row.entry) ||
    (preferred.find((label) => label.language === language) ?? preferred.find(isShown));
  if (from) return { type: 'change-label', resource: uri, from, to: { ...from, text } };
  const title = metadata.find((value) => value.field === 'title' && isShown(value));
  return title
    ? {
        type: 'set-value',
        resources: [uri],
        field: 'title',
        from: title.term,
        to: { text, language: title.language },
      }
    : { type: 'add-label', resource: uri, label: { role: 'prefLabel', text, language } };
}
