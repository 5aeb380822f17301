import type { Progress } from '../../../progress';
import type { NoteType } from '../../namespaces';
import { tracked } from '../steps';
import type { Line } from './display';
import { letterStarts } from './letters';
import { mention, referenceLines, type ListedConcept, type Listing } from './listing';

/** Editorial and change notes are for the editors, not for readers. */
const NOTES: Partial<Record<NoteType, string>> = { scopeNote: 'SN', definition: 'DEF', historyNote: 'HN' };
const RELATIONS = { broader: 'BT', narrower: 'NT', related: 'RT' } as const;

/** Every term in one sequence: a preferred one with its record, and any other with the term to use. */
export function* alphabetical(listing: Listing, progress: Progress): Generator<Line> {
  const letterAt = letterStarts(listing.language);
  for (const term of tracked(listing.sorted([...listing.concepts, ...listing.references]), progress)) {
    const lines = 'uri' in term ? recordOf(listing, term) : referenceLines(term);
    lines[0].letter = letterAt(term.text);
    yield* lines;
  }
}

function recordOf(listing: Listing, concept: ListedConcept): Line[] {
  const lines: Line[] = [{ ...listing.heading(concept), anchor: concept.link }];
  for (const note of listing.thesaurus.notes(concept.uri)) {
    const indicator = NOTES[note.type];
    if (indicator && listing.serves(note) && note.text.trim() && !note.text.startsWith('_:'))
      lines.push({ kind: 'note', depth: 1, indicator, text: note.text.trim() });
  }
  for (const text of concept.usedFor) lines.push({ kind: 'reference', depth: 1, indicator: 'UF', text });
  for (const relation of ['broader', 'narrower', 'related'] as const)
    for (const other of listing.linked(concept, relation))
      lines.push({ kind: 'preferred', depth: 1, indicator: RELATIONS[relation], ...mention(other) });
  return lines;
}
