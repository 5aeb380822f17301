import type { Graph } from '../../../core/vocabulary/graph';
import { isBlank, type Term } from '../../../core/vocabulary/terms';
import { Thesaurus } from '../../../core/vocabulary/thesaurus';
import { tidy } from '../../../core/vocabulary/tidy';
import { guardFormula, writeDelimited } from '../../tables/table-writers';
import { quoteAll } from '../../wording';
import type { Writing } from '../format';
import { conceptsToWrite, type Part } from './losses';
import { unquoted } from './read-lines';
import { isPlainlyUri } from './uris';
import { inPieces } from './write-lines';

function subjectsOf(thesaurus: Thesaurus, held: Part[], writing: Writing): Term[] {
  const concepts = conceptsToWrite(thesaurus, ['URIs', 'notations', ...held], writing);
  if (concepts.some(isBlank))
    writing.warn('Annif needs a URI for each concept, so those without one were left out.');
  if (concepts.some((concept) => thesaurus.notations(concept).length > 1))
    writing.warn('Annif takes one notation a concept, so the others were left out.');
  return concepts.filter((concept) => !isBlank(concept)).sort();
}

/** Annif ends a URI at the first space. */
const withoutSpaces = (uri: Term): string => uri.replace(/[\s<>]/g, encodeURIComponent);

function warnOfGuards(rows: string[][], { warn }: Writing): void {
  const guarded = rows.flatMap((cells) => cells.filter((cell) => guardFormula(cell) !== cell));
  if (guarded.length > 0)
    warn(
      `These start with an apostrophe, so that no spreadsheet runs them as formulas. Annif will show it: ${quoteAll(guarded)}.`,
    );
}

export function writeAnnifTsv(graph: Graph, writing: Writing): Iterable<string> {
  const thesaurus = new Thesaurus(graph);
  const rows = subjectsOf(thesaurus, [], writing).map((concept) => [
    `<${withoutSpaces(concept)}>`,
    tidy(thesaurus.name(concept, writing.language)),
    ...thesaurus.notations(concept).slice(0, 1).map(tidy),
  ]);
  warnOfGuards(rows, writing);
  const cellOf = (text: string): string =>
    unquoted(text) === text ? guardFormula(text) : `"${text.replaceAll('"', '""')}"`;
  return inPieces(
    rows.map((cells) => cells.map(cellOf).join('\t')),
    writing,
  );
}

export function writeAnnifCsv(graph: Graph, writing: Writing): Iterable<string> {
  const thesaurus = new Thesaurus(graph);
  const concepts = subjectsOf(thesaurus, ['other languages'], writing);
  const labels = concepts.map((concept) => thesaurus.labels(concept, 'prefLabel'));
  const languages = [
    ...new Set([writing.language, ...labels.flatMap((all) => all.map(({ language }) => language))]),
  ].filter(Boolean);
  const rows = concepts.map((concept, i) => {
    writing.progress(i / concepts.length);
    const labelIn = (tag: string): string | undefined =>
      labels[i].find(({ language }) => language === tag)?.text;
    const names = languages.map(
      (tag) => labelIn(tag) ?? (tag === writing.language ? labelIn('') : undefined),
    );
    const uri = withoutSpaces(concept);
    return [
      isPlainlyUri(uri) ? uri : `<${uri}>`,
      ...[thesaurus.notations(concept)[0], ...names].map((text) => tidy(text ?? '')),
    ];
  });
  warnOfGuards(rows, writing);
  return writeDelimited([['uri', 'notation', ...languages.map((tag) => `label_${tag}`)], ...rows], ',');
}
