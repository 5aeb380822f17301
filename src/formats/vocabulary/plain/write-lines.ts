import { distinctNames } from '../../../core/vocabulary/distinct-names';
import type { Graph } from '../../../core/vocabulary/graph';
import type { NoteType } from '../../../core/vocabulary/namespaces';
import { orderFor } from '../../../core/vocabulary/ordering';
import type { Term } from '../../../core/vocabulary/terms';
import { Thesaurus } from '../../../core/vocabulary/thesaurus';
import { tidy } from '../../../core/vocabulary/tidy';
import { quoteAll } from '../../wording';
import type { Writing } from '../format';
import { indentedVisits } from './indented-visits';
import { conceptsToWrite, isFor, type Part } from './losses';
import { hasPaths, readNumbering } from './outline-styles';
import { isListHeading } from './read-lines';
import { readReference, readTagLine } from './tags';
import { layoutOf, type TextLayout } from './text-layout';

const LINES_AT_ONCE = 1_000;
const NOTE_TAGS: Record<NoteType, string> = {
  scopeNote: 'SN',
  definition: 'DEF',
  historyNote: 'HN',
  note: 'NOTE',
  example: 'EXAMPLE',
  editorialNote: 'Editorial note:',
  changeNote: 'Change note:',
};

export function* inPieces(lines: string[], { progress }: Writing): Generator<string> {
  for (let at = 0; at < lines.length; at += LINES_AT_ONCE) {
    progress(at / lines.length);
    yield `${lines.slice(at, at + LINES_AT_ONCE).join('\n')}\n`;
  }
}

/** These formats know a concept only by its name, so no two may share one. */
function namesFor(thesaurus: Thesaurus, held: Part[], writing: Writing): Map<Term, string> {
  const names = distinctNames(thesaurus, conceptsToWrite(thesaurus, held, writing), writing.language);
  const qualified = [...names].filter(
    ([concept, name]) => name !== tidy(thesaurus.name(concept, writing.language)),
  );
  if (qualified.length > 0)
    writing.warn(
      `Concepts that share a label were given a qualifier: ${quoteAll(qualified.map(([, name]) => name))}.`,
    );
  return names;
}

/** Names the layout in a first line only where a term could pass for a comment, a bullet, a number, a path, a heading or a tag. */
function declared(layout: TextLayout, lines: string[], terms: string[]): string[] {
  const mayMislead = (term: string): boolean =>
    /^(?:[#%]|[-*•◦▪–]\s|\.[. ]*\s|[*=_~-]{3}|_top_$)/.test(term) ||
    (layout === 'tagged text' &&
      (readTagLine(term)?.role === 'prefLabel' || readReference(term, () => true) !== undefined));
  const [first = ''] = lines;
  const numbered = lines.map((text, i) => ({ number: i + 1, text }));
  const found = readNumbering(numbered) || hasPaths(numbered) ? undefined : layoutOf(numbered, false);
  const isClear = found === layout || (found === 'term list' && !lines.some((line) => /^\s/.test(line)));
  return isClear && !terms.some(mayMislead) && !isListHeading(first) && !/^[<@{]/.test(first)
    ? lines
    : [`# ${layout[0].toUpperCase()}${layout.slice(1)}`, ...lines];
}

export function writeTermList(graph: Graph, writing: Writing): Iterable<string> {
  const terms = [...namesFor(new Thesaurus(graph), [], writing).values()].sort(orderFor(writing.language));
  return inPieces(declared('term list', terms, terms), writing);
}

export function writeOutline(graph: Graph, writing: Writing): Iterable<string> {
  const thesaurus = new Thesaurus(graph);
  const names = namesFor(thesaurus, ['the hierarchy'], writing);
  const visits = indentedVisits(thesaurus, names, writing.language);
  const lines = Array.from(visits, ({ concept, depth }) => '\t'.repeat(depth) + names.get(concept));
  return inPieces(declared('outline', lines, [...names.values()]), writing);
}

/** Z39.19's alphabetical display, with a `USE` record for each alternative label. */
export function writeTagged(graph: Graph, writing: Writing): Iterable<string> {
  const { language, progress } = writing;
  const thesaurus = new Thesaurus(graph);
  const order = orderFor(language);
  const names = namesFor(
    thesaurus,
    ['alternative labels', 'notations', 'notes', 'the hierarchy', 'related concepts'],
    writing,
  );
  const records: { heading: string; lines: string[] }[] = [];
  for (const [concept, heading] of names) {
    progress(0);
    const tagged = (tag: string, values: string[]): string[] =>
      [...new Set(values.map(tidy))]
        .filter(Boolean)
        .sort(order)
        .map((value) => `  ${tag}  ${value}`);
    const named = (uris: Term[]): string[] =>
      uris.flatMap((uri) => (uri !== concept && names.get(uri)) || []);
    const synonyms = thesaurus
      .labels(concept, 'altLabel')
      .filter((label) => isFor(label.language, language))
      .map(({ text }) => tidy(text));
    const notes = thesaurus.notes(concept).filter((note) => isFor(note.language, language));
    const lines = [
      ...tagged('CODE', thesaurus.notations(concept)),
      ...notes.flatMap(({ type, text }) => tagged(NOTE_TAGS[type], [text])),
      ...tagged('UF', synonyms),
      ...tagged('BT', named(thesaurus.broader(concept))),
      ...tagged('NT', named(thesaurus.narrower(concept))),
      ...tagged('RT', named(thesaurus.related(concept))),
    ];
    records.push({ heading, lines });
    for (const synonym of new Set(synonyms))
      if (synonym && synonym !== heading) records.push({ heading: synonym, lines: tagged('USE', [heading]) });
  }
  records.sort((a, b) => order(a.heading, b.heading));
  const lines = records.flatMap(({ heading, lines }) => [heading, ...lines, '']).slice(0, -1);
  return inPieces(
    declared(
      'tagged text',
      lines,
      records.map(({ heading }) => heading),
    ),
    writing,
  );
}
