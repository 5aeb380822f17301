import type { Proposal } from '../../../contract/committee';
import type { EditInput } from '../../../contract/edits';
import type { DifferenceLine } from '../../../contract/vocabulary';
import type { Term } from '../../../core/vocabulary/terms';
import type { Label } from '../../../core/vocabulary/thesaurus';
import { tidy } from '../../../core/vocabulary/tidy';
import { counted, quoteList } from '../../wording';
import { FIELDS, isLink, isNote, type Column, type Field } from './columns';
import { TOO_LONG, worded, type Listing, type Value } from './listing';
import type { MatchedRow } from './match-rows';
import type { Names } from './names';
import { readValues, type Reading } from './read-values';

/** A proposal with the means to carry it out. */
export interface Motion extends Proposal {
  /** The same where two rows ask for one thing. */
  identity: string;
  /** It takes links away, which other motions may still need. */
  isLast?: boolean;
  /** `uriOf` gives a new concept's URI for its placeholder, and refuses a concept that is not there. */
  edits: (uri: Term, uriOf: (target: Value) => Term) => EditInput[];
}

export interface Sides {
  columns: Column[];
  sent: Listing;
  now: Listing;
  names: Names;
}

/** One cell three ways: as it went out, as it came back, and as the vocabulary has it now. */
interface Cell extends Reading {
  column: Column;
  sent: Value[];
  now: Value[];
}

function without(values: Value[], others: Value[]): Value[] {
  const keys = new Set(others.map(({ key }) => key));
  return values.filter(({ key }) => !keys.has(key));
}
const among = (values: Value[], others: Value[]): Value[] => without(values, without(values, others));
const areSame = (a: Value[], b: Value[]): boolean => without(a, b).length + without(b, a).length === 0;
const labelOf = ({ text, language }: Value, role: Label['role']): Label => ({ text, language, role });

/** What a row asks for that the vocabulary does not already say. */
export const compareRow = (row: MatchedRow, sides: Sides): Motion[] => new Comparison(row, sides).motions();

class Comparison {
  readonly #row: MatchedRow;
  readonly #sides: Sides;
  readonly #motions: Motion[] = [];
  /** The cells that the reviewer changed. */
  readonly #cells: Cell[] = [];

  constructor(row: MatchedRow, sides: Sides) {
    this.#row = row;
    this.#sides = sides;
  }

  motions(): Motion[] {
    const { match, cells, comments } = this.#row;
    for (const column of this.#sides.columns) this.#read(column, cells.get(column));
    if (match === 'new') this.#create();
    for (const cell of this.#cells) {
      const { field } = cell.column;
      if (field === 'term') this.#rename(cell);
      else if (field === 'synonyms') this.#synonyms(cell);
      else if (field === 'related') this.#related(cell);
      else if (field === 'broader') this.#broader(cell);
      else if (isNote(field)) this.#notes(cell, field);
    }
    this.#status();
    for (const comment of comments) this.#comment(comment);
    return this.#motions;
  }

  #read(column: Column, written: string | undefined): void {
    const { concept, match, term } = this.#row;
    const { sent, now, names } = this.#sides;
    const wasSent = match === 'id';
    if (written === undefined || column.field === 'name' || (!wasSent && column === term?.column)) return;
    const before = wasSent ? sent.cell(concept, column) : '';
    if (tidy(written) === tidy(before) || (column.field === 'status' && !written)) return;
    const held = {
      column,
      sent: wasSent ? sent.values(concept, column) : [],
      now: match === 'new' ? [] : now.values(concept, column),
    };
    if (before === TOO_LONG)
      return this.#refuse(column, {
        text: written,
        fault: 'The cell was too long to send, so make this change by hand.',
      });
    const reading = readValues(written, column, [...held.now, ...held.sent], names);
    for (const unread of reading.unread) this.#refuse(column, unread);
    // Half a list of broader terms or successors would take the concept somewhere that nobody meant.
    if (reading.unread.length > 0 && column.field !== 'related') {
      for (const { text } of reading.values)
        this.#refuse(column, { text, fault: 'Another name in the same cell was not understood.' });
    } else if (!areSame(reading.values, held.sent)) this.#cells.push({ ...held, ...reading });
  }

  #cell(field: Field, language: string = this.#sides.columns[0].language): Cell | undefined {
    return this.#cells.find(({ column }) => column.field === field && column.language === language);
  }

  #create(): void {
    const { term, concept } = this.#row;
    if (!term) return;
    const name = worded({ text: term.text, language: term.column.language });
    const status = this.#cell('status')?.values[0].key === 'approved' ? 'approved' : 'candidate';
    this.#propose(
      [...this.#lines('term', [], [name]), { sign: '+', field: FIELDS.status, value: status, language: '' }],
      () => [{ type: 'create', name, status }],
      { kind: 'new', identity: concept, caution: this.#sharing(name) },
    );
  }

  #rename(cell: Cell): void {
    const {
      column,
      values: [next],
      now: [old],
    } = cell;
    if (areSame(cell.values, cell.now)) return;
    const lines = this.#lines('term', cell.now, cell.values);
    const conflict = this.#conflictIn(cell);
    if (!next) {
      const caution = 'An emptied term only takes the label away. To withdraw a concept, deprecate it.';
      return this.#propose(
        lines,
        (resource) => [{ type: 'remove-label', resource, label: labelOf(old, 'prefLabel') }],
        { conflict, caution, isSuggested: false },
      );
    }
    // A term and a synonym that change places are one change, since neither half is allowed alone.
    const synonyms = this.#cell('synonyms', column.language);
    const promoted = this.#sides.now
      .values(this.#row.concept, { ...column, field: 'synonyms' })
      .find(({ key }) => key === next.key);
    const isKept = old && synonyms?.values.some(({ key }) => key === old.key);
    if (synonyms) {
      synonyms.values = without(synonyms.values, [next, ...cell.now]);
      synonyms.sent = without(synonyms.sent, [next]);
    }
    lines.push(...this.#lines('synonyms', promoted ? [promoted] : [], isKept ? [old] : []));
    const to = { ...labelOf(next, 'prefLabel'), language: (old ?? next).language };
    const edits = (resource: Term): EditInput[] => {
      const change = (from: Label, into: Label): EditInput => ({
        type: 'change-label',
        resource,
        from,
        to: into,
      });
      if (promoted) {
        const swap = change(labelOf(promoted, 'altLabel'), to);
        return old && !isKept
          ? [swap, { type: 'remove-label', resource, label: labelOf(old, 'altLabel') }]
          : [swap];
      }
      if (old && !isKept) return [change(labelOf(old, 'prefLabel'), to)];
      const demoted = old ? [change(labelOf(old, 'prefLabel'), labelOf(old, 'altLabel'))] : [];
      return [{ type: 'add-label', resource, label: to }, ...demoted];
    };
    this.#propose(lines, edits, { conflict, caution: this.#sharing(next) });
  }

  #synonyms({ values, sent, now }: Cell): void {
    for (const gone of among(now, without(sent, values)))
      this.#propose(this.#lines('synonyms', [gone], []), (resource) => [
        { type: 'remove-label', resource, label: labelOf(gone, 'altLabel') },
      ]);
    for (const added of without(values, [...sent, ...now])) {
      const caution =
        this.#sharing(added) ??
        (added.text.includes(',')
          ? 'This is read as one synonym. Semicolons separate them, and commas do not.'
          : undefined);
      this.#propose(
        this.#lines('synonyms', [], [added]),
        (resource) => [{ type: 'add-label', resource, label: labelOf(added, 'altLabel') }],
        { caution },
      );
    }
  }

  #related({ values, sent, now, unread }: Cell): void {
    const propose = (type: 'link' | 'unlink', other: Value, more: Partial<Motion> = {}): void =>
      this.#propose(
        type === 'link' ? this.#lines('related', [], [other]) : this.#lines('related', [other], []),
        (uri, uriOf) => [{ type, resources: [uri], relation: 'related', target: uriOf(other) }],
        { identity: JSON.stringify([type, ...[this.#row.concept, other.key].sort()]), ...more },
      );
    const doubt = {
      caution: 'A name in this cell was not understood, and may be this one misspelt.',
      isSuggested: false,
    };
    for (const gone of among(now, without(sent, values)))
      propose('unlink', gone, unread.length > 0 ? doubt : {});
    for (const added of without(values, [...sent, ...now])) propose('link', added);
  }

  #broader(cell: Cell): void {
    const [gone, added] = [without(cell.now, cell.values), without(cell.values, cell.now)];
    this.#propose(
      this.#lines('broader', gone, added),
      (uri, uriOf) =>
        [...added, ...gone].map((parent, i) => ({
          type: i < added.length ? 'link' : 'unlink',
          resources: [uri],
          relation: 'broader',
          target: uriOf(parent),
        })),
      {
        conflict: this.#conflictIn(cell),
        caution: cell.values.length === 0 ? 'It becomes a top concept.' : undefined,
      },
    );
  }

  #notes(cell: Cell, field: 'scopeNote' | 'definition'): void {
    const [gone, added] = [without(cell.now, cell.values), without(cell.values, cell.now)];
    // Notes are paired off, so that a reworded one keeps its language tag and what is said about it.
    const edits = (uri: Term): EditInput[] =>
      Array.from({ length: Math.max(gone.length, added.length) }, (_, i) => ({
        type: 'set-value',
        resources: [uri],
        field,
        from: gone[i]?.term,
        to: added[i] && { text: added[i].text, language: (gone[i] ?? added[i]).language },
      }));
    this.#propose(this.#lines(field, gone, added), edits, { conflict: this.#conflictIn(cell) });
  }

  /** A successor by itself is enough to deprecate a concept. */
  #status(): void {
    const { concept, match } = this.#row;
    const { sent, now } = this.#sides;
    const column = { ...this.#sides.columns[0], field: 'status' as const };
    const heirs = this.#cell('successors');
    const values = this.#cell('status')?.values ?? (heirs && [worded({ text: 'deprecated', language: '' })]);
    if (!values) return;
    const status = values[0].key;
    const current = match === 'new' ? [] : now.values(concept, column);
    const lines = this.#lines('status', without(current, values), without(values, current));
    const conflict = this.#conflictIn({
      column,
      sent: match === 'id' ? sent.values(concept, column) : [],
      now: current,
    });
    if (status !== 'candidate' && status !== 'approved') return this.#deprecate(lines, heirs, conflict);
    const fault = `Only a deprecated concept is replaced, and this row says ${status}.`;
    heirs?.values.forEach(({ text }) => this.#refuse(heirs.column, { text, fault }));
    if (match !== 'new')
      this.#propose(lines, (uri) => [{ type: 'set-status', concepts: [uri], status }], { conflict });
  }

  #deprecate(lines: DifferenceLine[], heirs: Cell | undefined, conflict: string | undefined): void {
    const { concept, cells } = this.#row;
    const { values: successors = [], now = [] } = heirs ?? {};
    const children = this.#sides.now.thesaurus.narrower(concept).length;
    const where = successors.length === 1 ? `under “${successors[0].text}”` : 'up a level';
    const isHeirUnread = !heirs && [...cells].some(([{ field }, cell]) => field === 'successors' && cell);
    this.#propose(
      [...lines, ...this.#lines('successors', without(now, successors), without(successors, now))],
      (uri, uriOf) => [{ type: 'deprecate', concepts: [uri], successors: successors.map(uriOf) }],
      {
        conflict,
        isLast: true,
        isSuggested: !isHeirUnread,
        caution:
          children > 0 ? `Its ${counted(children, 'narrower concept')} will move ${where}.` : undefined,
      },
    );
  }

  #comment(text: string): void {
    const { language } = this.#sides.columns[0];
    if (this.#sides.now.thesaurus.notes(this.#row.concept).some((note) => tidy(note.text) === tidy(text)))
      return;
    this.#propose(
      [{ sign: '+', field: 'Editorial note', value: text, language: '' }],
      (uri) => [{ type: 'set-value', resources: [uri], field: 'editorialNote', to: { text, language } }],
      { kind: 'comment', isSuggested: false },
    );
  }

  #conflictIn({ column, sent, now }: Omit<Cell, keyof Reading>): string | undefined {
    if (areSame(sent, now)) return undefined;
    const told = (values: Value[]): string => quoteList(values.map(({ text }) => text)) || 'empty';
    return this.#row.match === 'id'
      ? `${FIELDS[column.field]} was ${told(sent)} when the sheet went out, and has since been changed here to ${told(now)}.`
      : `${FIELDS[column.field]} is already ${told(now)} here.`;
  }

  #sharing({ text }: Value): string | undefined {
    const { names, now } = this.#sides;
    const others = names.labelled(text).filter((other) => other !== this.#row.concept);
    return others.length > 0
      ? `“${text}” is already a label of ${quoteList(others.map((other) => now.names.get(other) ?? other))}.`
      : undefined;
  }

  #lines(field: Field, gone: Value[], added: Value[]): DifferenceLine[] {
    const showsLanguage = !isLink(field) && this.#sides.columns[1].field === 'term';
    return [...gone, ...added].map(({ text, language }, i) => ({
      sign: i < gone.length ? '-' : '+',
      field: field === 'synonyms' ? 'Synonym' : FIELDS[field],
      value: text,
      language: showsLanguage ? language : '',
    }));
  }

  #refuse({ field }: Column, { text, fault }: Reading['unread'][number]): void {
    this.#propose(this.#lines(field, [], [worded({ text, language: '' })]), () => [], { fault });
  }

  #propose(lines: DifferenceLine[], edits: Motion['edits'], more: Partial<Motion> = {}): void {
    if (lines.length === 0) return;
    const { concept, place, term, match } = this.#row;
    const { sent, now } = this.#sides;
    const motion: Motion = {
      group: concept,
      label: now.names.get(concept) ?? sent.names.get(concept) ?? term?.text ?? '',
      place,
      kind: 'change',
      lines,
      edits,
      identity: JSON.stringify([concept, lines]),
      isSuggested: true,
      ...more,
    };
    if (match === 'id' && !now.thesaurus.isConcept(concept))
      Object.assign(motion, {
        conflict: undefined,
        fault: 'The concept has been deleted here since the sheet went out.',
      });
    else if (match === 'id' && !now.names.has(concept))
      motion.conflict = 'The concept has been deprecated here since the sheet went out.';
    motion.isSuggested &&= !motion.conflict && !motion.fault;
    this.#motions.push(motion);
  }
}
