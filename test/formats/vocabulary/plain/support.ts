import { Thesaurus } from '../../../../src/core/vocabulary/thesaurus';
import type { Graph } from '../../../../src/core/vocabulary/graph';
import { PLAIN_WRITERS } from '../../../../src/formats/vocabulary/plain';
import { readPlain } from '../../../../src/formats/vocabulary/plain/read-plain';
import type { Reading } from '../../../../src/formats/vocabulary/format';
import { writeXlsx } from '../../../../src/formats/tables/write-xlsx';

export const BASE = 'http://example.org/t/';
export const READING = { base: BASE, baseIsChosen: true, title: 'Wetlands', keepAlive() {} };

export const sourceOf = (extension: string, content: string | Uint8Array) => ({
  extension,
  async *bytes() {
    yield Buffer.from(content);
  },
});

export async function read(extension: string, content: string | Uint8Array, reading: Partial<Reading> = {}) {
  const file = await readPlain(sourceOf(extension, content), { ...READING, language: 'en', ...reading });
  const thesaurus = new Thesaurus(file.graph);
  const uri = (name: string) =>
    thesaurus.concepts().find((concept) => thesaurus.name(concept, 'en') === name)!;
  return { ...file, thesaurus, uri, summary: summarise(thesaurus) };
}

/** A line a concept: its name, `< broader`, `~ related` and `= alternative label`. */
export function summarise(thesaurus: Thesaurus) {
  const names = (mark: string, uris: string[]) =>
    uris.map((uri) => ` ${mark} ${thesaurus.name(uri, 'en')}`).sort();
  return thesaurus
    .concepts()
    .map((concept) =>
      [
        thesaurus.name(concept, 'en'),
        ...names('<', thesaurus.broader(concept)),
        ...names('~', thesaurus.related(concept)),
        ...thesaurus
          .labels(concept, 'altLabel')
          .map(({ text }) => ` = ${text}`)
          .sort(),
      ].join(''),
    )
    .sort();
}

export async function write(id: string, graph: Graph, language = 'en') {
  const writer = PLAIN_WRITERS.find((other) => other.id === id)!;
  const warnings: string[] = [];
  const pieces: Buffer[] = [];
  for await (const piece of writer.write(graph, {
    prefixes: {},
    language,
    progress() {},
    warn: (text) => warnings.push(text),
  }))
    pieces.push(Buffer.from(piece));
  return { bytes: Buffer.concat(pieces), extension: writer.extensions[0], warnings };
}

export const workbook = (sheets: Record<string, string[][]>) =>
  writeXlsx(
    Object.entries(sheets).map(([name, [first, ...rows]]) => ({
      name,
      columns: Array.from({ length: 12 }, (_, i) => ({ name: first[i] ?? '', width: 10 })),
      rows: rows.map((cells) => ({ cells })),
    })),
  );
