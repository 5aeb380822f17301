import type { EditInput } from '../../../../../contract/edits';
import type { EditResult, ResourceDetail, View } from '../../../../../contract/vocabulary';
import { call } from '../../../../bridge/call';
import { formatCount } from '../../../../components/format';
import type { Viewport } from '../../../../components/useLongScroll';
import type { VocabularyState } from '../../vocabulary-context';
import { driftOf, heightOfCursor, renewChoice, startOfChoice } from './keeping-place';
import {
  alphabeticalSource,
  groupSource,
  keyOf,
  prepareSearch,
  searchSource,
  treeSource,
  type Layout,
  type Row,
  type Source,
} from './sources';
import { Stepper } from './stepper';
import { covers, ROW_HEIGHT, rowsBetween, rowsInView, stretchAt, topShowing, type Stretch } from './viewport';

export type Mode = Exclude<Layout, 'search'>;
export type Filter = Omit<View, 'language'>;
/** What a move of the cursor does to the selection. */
export type Choosing = 'only' | 'range' | 'toggle' | 'keep';

export interface Cursor {
  row: Row;
  index: number;
}

export interface OutlineState extends Stretch, Viewport {
  mode: Mode;
  filter: Filter;
  search: string;
  /** What `rows` are, which follows what was asked for once they have come. Null before the first. */
  layout: Layout | null;
  cursor: Cursor | null;
  /** By URI. */
  chosen: Map<string, Row>;
  /** Grows whenever the list must scroll to `top`. */
  scrolls: number;
  failure: unknown;
}

interface Loading {
  /** Where the cursor is to go, in place of staying with its resource. */
  goal?: { uri: string; near?: string[] };
  /** The list is another one, so there is no place in it to keep. */
  isNew?: boolean;
  /** The next row takes over from one that has left the list, even if its resource is only hidden. */
  passesOn?: boolean;
}

const MOST_CHOSEN = 10_000;

/**
 * The list of concepts: what it shows, where it is scrolled to, and what is selected. Each step changes
 * the rows, the cursor and the scrolling together, so nothing is ever drawn half changed.
 */
export class Outline extends Stepper<OutlineState> {
  host: VocabularyState;
  /** The open paths of the tree. */
  readonly open = new Map<string, string[]>();
  /** Given by the component that draws the list. */
  element: HTMLElement | null = null;
  private selected: string | null = null;
  private treePath: string[] = [];
  private rangeStart = 0;
  private source: Source | null = null;

  constructor(host: VocabularyState) {
    super({
      mode: 'tree',
      filter: { scheme: null, order: 'label', status: 'current' },
      search: '',
      layout: null,
      total: 0,
      offset: 0,
      rows: [],
      top: 0,
      height: 0,
      cursor: null,
      chosen: new Map(),
      scrolls: 0,
      refusal: null,
      isSlow: false,
      failure: null,
    });
    this.host = host;
  }

  attach(element: HTMLElement | null): void {
    this.element = element;
  }

  focus(): void {
    this.element?.focus({ preventScroll: true });
  }

  /** Hears of a new revision, language or selection from the rest of the window. */
  follow(host: VocabularyState): void {
    const { overview, language } = this.host;
    this.host = host;
    const isStale = overview.revision !== host.overview.revision || language !== host.language;
    if (host.selected !== this.selected) {
      this.selected = host.selected;
      if (host.selected) this.reveal(host.selected);
      else this.set({ cursor: null, chosen: new Map() });
    }
    if (isStale || this.state.layout === null) this.reload();
  }

  reload(): void {
    this.once('reload', async () => {
      const { filter, layout } = this.state;
      try {
        const lostScheme = filter.scheme !== null && !(await this.read(filter.scheme));
        if (lostScheme) this.set({ filter: { ...filter, scheme: null } });
        await this.load({ isNew: lostScheme || layout === null });
        if (layout === null) prepareSearch(this.host.vocabulary.id, this.host.language);
      } catch (failure) {
        this.set({ failure });
      }
    });
  }

  show(change: Partial<Pick<OutlineState, 'mode' | 'filter' | 'search'>>): void {
    this.set({ search: '', refusal: null, ...change });
    this.once('show', () => this.load({ isNew: true }));
  }

  scrolled(viewport: Viewport): void {
    this.set(viewport);
    if (covers(this.state, viewport)) return;
    this.once('fill', async () => {
      if (!this.source || covers(this.state, this.state)) return;
      const { total, offset, rows } = await stretchAt(this.source, this.state);
      this.set({ total, offset, rows });
    });
  }

  reveal(uri: string): void {
    this.inTurn(() => this.goTo(uri));
  }

  /** A step: goes to a resource, leaving a search or widening the filter where that hides it. */
  async goTo(uri: string, near?: string[]): Promise<void> {
    const resource = await this.read(uri);
    if (!resource) return this.choose(uri, { cursor: null, chosen: new Map() });
    const { mode, filter, layout } = this.state;
    const fitting = resource.kind !== 'concept' ? 'groups' : mode === 'groups' ? 'tree' : mode;
    const status = resource.status === 'deprecated' ? 'all' : 'current';
    const widenings: Partial<Filter>[] = [{ status }, { scheme: null }, { status, scheme: null }];
    const filters = [filter, ...widenings.map((widening) => ({ ...filter, ...widening }))];
    for (const tried of filters) {
      if (!(await this.sourceOf(fitting, tried).locate(uri, near ?? this.treePath))) continue;
      // A search or view that was asked for in the meantime is the later wish.
      if (this.waiting.has('show')) break;
      this.set({ mode: fitting, filter: tried, search: '' });
      return this.load({ goal: { uri, near }, isNew: fitting !== layout || tried !== filter });
    }
    this.choose(uri, { cursor: null, chosen: new Map() });
  }

  /** Moves the cursor to the row that `to` works out from its index, which is -1 where there is none. */
  move(to: (index: number) => number | Promise<number>, choosing: Choosing = 'only', leads = false): void {
    this.inTurn(async () => this.place(await to(this.state.cursor?.index ?? -1), choosing, leads));
  }

  point(row: Row, choosing: Choosing): void {
    this.inTurn(() => {
      const at = this.state.rows.findIndex(({ path }) => keyOf(path) === keyOf(row.path));
      return at < 0 ? this.goTo(row.uri, row.path) : this.place(this.state.offset + at, choosing);
    });
  }

  chooseAll(): void {
    this.inTurn(async () => {
      if (!this.state.cursor) await this.place(0, 'only');
      this.choose(this.selected, { chosen: await this.range(0, this.state.total - 1) });
    });
  }

  /** A step. A cursor that would be hidden moves up to the row. */
  async setOpen({ path }: Row, isOpen: boolean): Promise<void> {
    const key = keyOf(path);
    if (isOpen) this.open.set(key, path);
    else this.open.delete(key);
    const isHidden = !isOpen && keyOf(this.state.cursor?.row.path ?? []).startsWith(`${key}\n`);
    await this.load({ goal: isHidden ? { uri: path[path.length - 1], near: path } : undefined });
  }

  closeAll(): void {
    this.inTurn(() => {
      const root = this.state.cursor?.row.path[0];
      this.open.clear();
      return this.load({ isNew: true, goal: root ? { uri: root, near: [root] } : undefined });
    });
  }

  /** A step: goes to the first row under the cursor, or up to its parent. */
  async climb({ row, index }: Cursor, direction: 'in' | 'out'): Promise<void> {
    if (direction === 'in') {
      if (row.children) await (row.expanded ? this.place(index + 1, 'only') : this.setOpen(row, true));
    } else if (row.expanded) await this.setOpen(row, false);
    else if (row.siblings && row.path.length > 1) {
      const path = row.path.slice(0, -1);
      const parent = await this.source?.locate(path[path.length - 1], path);
      if (parent) await this.place(parent.row, 'only');
    }
  }

  /** A step: makes edits. The list is for the caller to load, which need not wait for the rest of the window. */
  async edit(edits: EditInput[]): Promise<EditResult> {
    const { vocabulary, language, refresh } = this.host;
    const result = await call('vocabulary.edit', { vocabulary: vocabulary.id, language, edits });
    void refresh();
    return result;
  }

  read(uri: string): Promise<ResourceDetail | null> {
    const { vocabulary, language } = this.host;
    return call('vocabulary.read', { vocabulary: vocabulary.id, language, uri });
  }

  /** A step: fetches the rows again. */
  async load({ goal, isNew, passesOn }: Loading, isRetry = false): Promise<void> {
    const before = this.state;
    const { height } = before;
    const old = isNew ? null : before.cursor;
    const layout = before.search.trim() ? 'search' : before.mode;
    const source = this.sourceOf(layout, before.filter);
    const uri = goal?.uri ?? old?.row.uri ?? this.selected;
    const near = goal?.near ?? old?.row.path ?? this.treePath;
    const found = uri && !(isNew && layout === 'search') ? await source.locate(uri, near) : null;
    if (found && layout === 'tree')
      for (let depth = 1; depth < found.path.length; depth++)
        this.open.set(keyOf(found.path.slice(0, depth)), found.path.slice(0, depth));
    const isPassed = !found && old !== null && (passesOn || !(await this.read(old.row.uri)));

    const drift = isNew ? 0 : await driftOf(before, source);
    const from = this.state.top;
    const stood = old && heightOfCursor(this.state);
    let top = isNew ? 0 : from + drift * ROW_HEIGHT;
    if (found && (goal || isNew || stood !== null) && topShowing({ top, height }, found.row) !== top) {
      const isLeap = stood === null || (goal && !goal.near);
      top = found.row * ROW_HEIGHT - (isLeap ? Math.round(height / 3) : stood);
    }
    const { top: reached, ...stretch } = await stretchAt(source, { top, height });
    const scroll = reached === from ? {} : { top: reached, scrolls: before.scrolls + 1 };

    const index = found?.row ?? (isPassed ? Math.min(startOfChoice(before) + drift, stretch.total - 1) : -1);
    const row = index < 0 ? undefined : (await rowsBetween(source, stretch, index, index + 1)).at(0);
    // An undo can land between finding the row and fetching it, which would put the cursor on another.
    if (found && row?.uri !== uri && !isRetry) return this.load({ goal, isNew, passesOn }, true);
    const kept =
      !goal &&
      found &&
      old &&
      renewChoice(before.chosen, stretch.rows, keyOf(found.path) === keyOf(old.row.path));
    this.rangeStart = kept && old ? this.rangeStart + index - old.index : index;
    this.source = source;
    this.choose(row?.uri ?? (isPassed ? null : uri), {
      ...stretch,
      ...scroll,
      layout,
      cursor: row ? { row, index } : null,
      chosen: kept || new Map(row ? [[row.uri, row]] : []),
      failure: null,
    });
  }

  /** A step: puts the cursor on a row, and scrolls no further than it must, unless the row `leads` the view. */
  async place(wanted: number, choosing: Choosing, leads = false): Promise<void> {
    const { total, height, scrolls, cursor } = this.state;
    if (!this.source || total === 0) return;
    const index = Math.max(0, Math.min(total - 1, wanted));
    const top = topShowing(
      this.state,
      index,
      leads ? Math.min(total - index, rowsInView(this.state) - 4) : 0,
    );
    const { offset, rows } = covers(this.state, { top, height })
      ? this.state
      : await stretchAt(this.source, { top, height });
    const row = rows.at(index - offset);
    if (!row) return;
    if (!cursor || choosing === 'only' || choosing === 'toggle') this.rangeStart = index;
    let chosen = new Map(choosing === 'only' ? [] : this.state.chosen);
    if (choosing === 'range') chosen = await this.range(this.rangeStart, index);
    else if (choosing === 'toggle' && chosen.size > 1 && chosen.has(row.uri)) chosen.delete(row.uri);
    else if (choosing !== 'keep' || chosen.size === 0) chosen.set(row.uri, row);
    this.choose(row.uri, { offset, rows, top, scrolls: scrolls + 1, cursor: { row, index }, chosen });
  }

  private choose(uri: string | null, change: Partial<OutlineState>): void {
    this.set(change);
    const { chosen, cursor, layout } = this.state;
    if (cursor && layout === 'tree') this.treePath = cursor.row.path;
    const selected = chosen.size === 1 ? [...chosen.keys()][0] : uri;
    if (selected === this.selected) return;
    this.selected = selected;
    // Once the tab is closed, the selection belongs to whatever is shown in its place.
    if (this.element) this.host.select(selected);
  }

  private async range(from: number, to: number): Promise<Map<string, Row>> {
    const [first, end] = [Math.max(0, Math.min(from, to)), Math.max(from, to) + 1];
    if (end - first > MOST_CHOSEN)
      throw new Error(`Up to ${formatCount(MOST_CHOSEN)} rows can be selected at once.`);
    const rows = this.source ? await rowsBetween(this.source, this.state, first, end) : [];
    return new Map(rows.map((row) => [row.uri, row]));
  }

  private sourceOf(layout: Layout, filter: Filter): Source {
    const { vocabulary, language } = this.host;
    const view = { ...filter, language };
    if (layout === 'tree') return treeSource(vocabulary.id, view, this.open);
    if (layout === 'alphabetical') return alphabeticalSource(vocabulary.id, view);
    if (layout === 'groups') return groupSource(vocabulary.id, language);
    return searchSource(vocabulary.id, language, this.state.search);
  }
}
