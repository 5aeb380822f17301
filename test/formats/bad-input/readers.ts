import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { InputError } from '../../../src/core/errors';
import { PREFIXES } from '../../../src/core/vocabulary/namespaces';
import { withSource } from '../../../src/formats/files/with-source';
import { readFrequencyList, readTermList } from '../../../src/formats/lists/term-lists';
import { readVocabulary } from '../../../src/formats/vocabulary/read-vocabulary';
import { packModel, readModelFile } from '../../../src/workbench/models/model-file';
import { readReturned } from '../../../src/workbench/vocabulary/committee/returned';
import { makePaper } from '../../support/make-pdf';
import { binaryMarc, SAMPLES, workbook, WORKS } from '../records/samples';
import { jsonl, readAll } from '../support';
import { zipOf } from '../texts/support';
import { READING } from '../vocabulary/rdf-support';

/** One way in for people's files, with a small file that it reads without complaint. */
export interface Reader {
  /** The last word is the name of the file. */
  name: string;
  sample: Buffer;
  /** Makes the file, where the sample is what a container holds: damage from outside would only fail its checksum. */
  pack?(sample: Buffer): Uint8Array;
  /** Counts what it read. A refusal is an InputError. */
  read(path: string): Promise<number>;
}

async function documents(...paths: string[]) {
  const { records, errors } = await readAll(paths);
  // These words introduce an exception that no reader expected.
  const internal = errors.find(({ message }) => /^(The file|It) cannot be read/.test(message));
  if (internal) throw new Error(internal.message);
  if (errors.length > 0) throw new InputError(errors[0].message);
  if (records.length === 0) throw new InputError('Every record was left out, with a warning.');
  return records.length;
}

const vocabulary = async (path: string) => (await readVocabulary(path, READING, () => {})).concepts.length;

const ROUND = { code: 'h00aa11', revision: 1, sentAt: '', languages: ['en'], onlyCandidates: false };
const committee = (path: string) =>
  withSource(
    path,
    undefined,
    () => {},
    async (source) => (await readReturned(source, new Map([[ROUND.code, ROUND]]), () => {})).rows.length,
  );

const wordParts = (body: string) => ({
  'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
});
const WORD = wordParts('<w:p><w:r><w:t>Peat forms slowly.</w:t></w:r></w:p>');

const CSV = `id,Title,Abstract,Date,Keywords,Subjects,Authors
a1,Peat,"Wet, ""acid""\nground. © 2019 A",07/03/2019,bog; fen,<http://e.org/1> http://e.org/2,A; B
b2,Ice,<jats:p>Cold <i>sea</i></jats:p>,31 Jan 2004,,Harbours,C
`;

const DOCUMENTS: Record<string, string | Uint8Array> = {
  ...SAMPLES,
  'a.csv': CSV,
  'a.csv.gz': gzipSync(CSV),
  'a.zip': zipOf({ 'a.csv': CSV, 'b.txt': 'Peat.', 'c.zip': zipOf({ 'd.txt': 'Fen.' }) }),
  'a.jsonl': jsonl(...WORKS, {
    title: 'Fen',
    abstract_inverted_index: { Wet: [0] },
    author: [{ family: 'A' }],
  }),
  'keyed.json': JSON.stringify({ a: { title: 'Peat', cites: [{ title: 'Bog' }] }, b: { title: 'Fen' } }),
  'annif.tsv': 'Peat forms slowly\t<http://e.org/1> <http://e.org/2>\nIce\t<http://e.org/3>\n',
  'strings.bib': String.raw`@string{j = "Bog " # "Notes"} % a remark
@article{a, title = {For\^{e}ts of $x^2$ \emph{pine}}, journal = j, author = {A and {B and C}},
  file = {:a.doc:Word}, crossref = {p}, month = jan}
@proceedings{p, title = {Mires}, year = 2019}
`,
  'marc8.mrc': binaryMarc(
    [
      ['245', '10‡aM\xe2alaga \x1b(NAB\x1b(B &#x2019;'],
      ['650', ' 0‡aPeat‡zIreland.‡0(uri) http://e.org/1'],
    ],
    ' ',
    'latin1',
  ),
  'entities.xml': `<!DOCTYPE dc [<!ENTITY p "Peat"><!-- a remark -->]>
<dc xmlns="http://purl.org/dc/elements/1.1/"><title xml:lang="en">&p; <![CDATA[<b>]]></title></dc>`,
  'a.txt': 'Peat forms slowly.\n\nIt burns.\n',
  'a.html': `<html lang="en"><meta name="date" content="2019"><title>Peat</title><main><h1>Peat</h1>
<div class="a" style="color: red">It forms &amp; burns.<br><pre>Slowly</pre></div></main>`,
  'a.md': '---\ntitle: Peat\nkeywords: [bog, fen]\n---\n# Peat\n\n> It *forms* [slowly](a).\n\n- a\n  - b\n',
  'a.docx': zipOf(WORD),
  'a.pdf': makePaper('Peat', 'It forms slowly, and it burns.'),
};

const ROWS = [
  ['ID', 'Term (en)', 'Synonyms', 'Broader', 'Use', 'skos:exactMatch', 'Status', 'Collection'],
  ['1', 'Wetlands', 'Mires; Swamps (wet)', '', '', 'http://e.org/w', 'approved', 'Land'],
  ['2', 'Bogs', '', 'Wetlands', '', '', 'candidate', 'Land'],
  ['', 'Moss', '', '', 'Bogs', '', '', ''],
];

const VOCABULARIES: Record<string, string | Uint8Array> = {
  'a.ttl': `@base <http://e.org/> . @prefix s: <${PREFIXES.skos}> . # a remark
<a> a s:Concept ; s:prefLabel "Peat"@en, """T\\u00f6rv"""@sv ; s:note [ s:member ( <../b> 1.5 ) ] .
<b> s:broader <a> ; s:notation "1"^^<t> .
`,
  'a.nt': `<x:a> <${PREFIXES.rdf}type> <${PREFIXES.skos}Concept> .\n_:b <x:p> "Peat"@en .\n`,
  'a.rdf': `<?xml version="1.0"?><!DOCTYPE r:RDF [<!ENTITY e "http://e.org/">]>
<r:RDF xmlns:r="${PREFIXES.rdf}" xmlns="${PREFIXES.skos}" xml:base="&e;">
<Concept r:about="a"><prefLabel xml:lang="en">Peat</prefLabel><broader r:resource="&e;b"/>
<note r:parseType="Literal"><b>Wet</b></note><member r:parseType="Collection"><Concept r:ID="c"/></member>
</Concept>
</r:RDF>
`,
  'a.jsonld': `{"@context": {"s": "${PREFIXES.skos}", "up": {"@id": "s:broader", "@type": "@id"}}, "@graph": [
{"@id": "x:a", "@type": "s:Concept", "s:prefLabel": {"@value": "Peat", "@language": "en"}, "up": "x:b c"},
{"@id": "_:b", "s:member": {"@list": [1.5, true]}, "@reverse": {"up": "x:a"}, "lost": null}
]}`,
  'rows.csv': `${ROWS.map((row) => row.join()).join('\n')}\n`,
  'rows.xlsx': await workbook({ Terms: ROWS }),
  'levels.csv': 'Level 1,Level 2,Note\nWetlands,,Wet\n,Bogs,"Acid, wet"\nWetlands,Fens,\n',
  'xls2rdf.csv': `Scheme,http://e.org/s\nPREFIX,e,http://e.org/\ndct:title@en,Land
URI,skos:prefLabel@en,"skos:altLabel(separator="";"")",^skos:member\ne:a,Bogs,Mires;Moss,e:g\n`,
  'annif.tsv': '<http://e.org/a>\tBogs\t1\n<http://e.org/b>\tFens\n',
  'tagged.txt':
    'Bogs\n  BT Wetlands\n  UF Mires; Moss\n  SN Acid and\n     wet\n\nWetlands\n  NT1 Fens\n\nMoors\n  USE Bogs\n',
  'biblio.txt':
    '%encoding utf-8\n%baselang en\n%inv NT BT\n%desc SN Note\n\nBogs\nBT Wetlands, Land\nFR Tourbières\n',
  'outline.txt': 'Wetlands\n\t- Bogs\n\t\tRaised bogs\n\tFens\n',
  'numbered.txt': '1. Wetlands\n1.1 Bogs\n1.2 Fens\n',
  'paths.txt': 'Wetlands > Bogs\nWetlands > Fens\n',
  'terms.txt': 'Bogs\nFens\nMires\n',
};

const MODEL_LINE = 'Headword model 1\n';
const MODEL = {
  name: 'Peat',
  vocabularyName: null,
  description: {
    method: 'kea',
    version: 1,
    options: {},
    trainedAt: '2019-03-07T00:00:00Z',
    sets: [],
    documents: 1,
    heldOut: null,
    revision: null,
    isImported: false,
  },
  training: { documents: [], unresolved: [], concepts: [] },
};
const model = async (path: string) => (await readModelFile(path)).learned.length;

const reader = (name: string, sample: string | Uint8Array, read: Reader['read'], pack?: Reader['pack']) => ({
  name,
  sample: Buffer.from(sample),
  read,
  pack,
});

function partOf(name: string, archive: string | Uint8Array, part: string, read: Reader['read']) {
  const parts = unzipSync(Buffer.from(archive));
  return reader(`${part} in ${name}`, parts[part], read, (bytes) => zipOf({ ...parts, [part]: bytes }, 0));
}

export const READERS: Reader[] = [
  ...Object.entries(DOCUMENTS).map(([name, sample]) => reader(`documents in ${name}`, sample, documents)),
  ...Object.entries(VOCABULARIES).map(([name, sample]) =>
    reader(`a vocabulary in ${name}`, sample, vocabulary),
  ),
  partOf('a.xlsx', SAMPLES['a.xlsx'], 'xl/worksheets/sheet1.xml', documents),
  partOf('rows.xlsx', VOCABULARIES['rows.xlsx'], 'xl/worksheets/sheet1.xml', vocabulary),
  partOf('rows.xlsx', VOCABULARIES['rows.xlsx'], 'xl/workbook.xml', vocabulary),
  partOf('a.docx', DOCUMENTS['a.docx'], 'word/document.xml', documents),
  reader('gold.key', 'raised bog\n<http://e.org/1>\tPeat\n', (path) => {
    const text = path.replace(/key$/, 'txt');
    writeFileSync(text, 'Peat.');
    return documents(text, path);
  }),
  reader('list.txt', 'bog\nraised bog\n', async (path) => (await readTermList(path)).length),
  reader(
    'frequencies.csv',
    'term,count\nbog,12\n"fen, rich","1,200"\ntotal,1212\n',
    async (path) => (await readFrequencyList(path)).length,
  ),
  reader(
    'committee.csv',
    `Term,Synonyms,Comments,ID\nBogs,"Mires\nMoss",Keep,${ROUND.code}-0123456789abcd\n`,
    committee,
  ),
  reader('a.hwmodel', packModel({ ...MODEL, learned: Uint8Array.of(0xa0) }), model),
  reader('the heading in a.hwmodel', `${JSON.stringify(MODEL)}\n1`, model, (bytes) =>
    Buffer.concat([Buffer.from(MODEL_LINE), gzipSync(bytes)]),
  ),
];

/** Gives a reader some bytes in its sample's place. It fails on anything but a result or a refusal. */
export async function attempt({ name, pack, read }: Reader, bytes: Buffer, folder: string) {
  const path = join(folder, name.split(' ').at(-1)!);
  writeFileSync(path, pack?.(bytes) ?? bytes);
  try {
    return { count: await read(path) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message };
  }
}
