import writeWorkbook from 'write-excel-file/node';

/** Three works, which `SAMPLES` writes in every format. */
export const WORKS = [
  {
    id: 'a1',
    title: 'Forêts de Málaga',
    text: 'Pines & oaks cover 50% of the hills.',
    year: '2019',
    keywords: ['pine', 'oak'],
  },
  {
    id: 'b2',
    title: '"Green" taxes, revisited',
    text: 'A levy of $5 on peat.',
    year: '2004',
    keywords: ['land tax'],
  },
  { id: 'c3', title: '=1+1 <script>', text: 'Ice closed the harbour.', year: '1987', keywords: [] },
];
type Work = (typeof WORKS)[number];

const each = (write: (work: Work) => string[], gap = '') =>
  WORKS.map((work) => `${write(work).join('\n')}\n${gap}`).join('');
const xml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const digits = (number: number, length: number) => String(number).padStart(length, '0');

/** A MARC record's fields, with `‡` before each subfield. */
export type Fields = [tag: string, content: string][];
export const fixedField = (year: string, language = 'eng') => `260101s${year}`.padEnd(35) + `${language} d`;

export function binaryMarc(fields: Fields, leader09 = 'a', encoding: BufferEncoding = 'utf8') {
  const data = fields.map(([, content]) => Buffer.from(`${content.replaceAll('‡', '\x1f')}\x1e`, encoding));
  const startOf = (index: number) => Buffer.concat(data.slice(0, index)).length;
  const directory = fields
    .map(([tag], at) => tag + digits(data[at].length, 4) + digits(startOf(at), 5))
    .join('');
  const base = 25 + directory.length;
  const leader = `${digits(base + startOf(data.length) + 1, 5)}nam ${leader09}22${digits(base, 5)} a 4500`;
  return Buffer.concat([Buffer.from(`${leader}${directory}\x1e`), ...data, Buffer.from('\x1d')]);
}

const marcFields = ({ id, title, text, year, keywords }: Work): Fields => [
  ['001', id],
  ['008', fixedField(year)],
  ['245', `10‡a${title} /‡cby the council.`],
  ['520', `  ‡a${text}`],
  ...keywords.map((keyword): Fields[number] => ['653', `  ‡a${keyword}`]),
];

function xmlField([tag, content]: Fields[number]) {
  if (tag < '010') return `<m:controlfield tag="${tag}">${content}</m:controlfield>`;
  const subfields = content
    .split('‡')
    .slice(1)
    .map((part) => `<m:subfield code="${part[0]}">${xml(part.slice(1))}</m:subfield>`);
  return `<m:datafield tag="${tag}" ind1="${content[0]}" ind2="${content[1]}">${subfields.join('')}</m:datafield>`;
}

export const workbook = (sheets: Record<string, (string | number | Date | null)[][]>) =>
  writeWorkbook(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' })),
  ).toBuffer();

export const SAMPLES: Record<string, string | Buffer> = {
  'a.ris': each(
    ({ id, title, text, year, keywords }) => [
      'TY  - JOUR',
      `ID  - ${id}`,
      `TI  - ${title}`,
      `AB  - ${text}`,
      `PY  - ${year}`,
      ...keywords.map((keyword) => `KW  - ${keyword}`),
      'ER  - ',
    ],
    '\n',
  ),
  'a.nbib': each(
    ({ id, title, text, year, keywords }) => [
      `PMID- ${id}`,
      'OWN - NLM',
      `TI  - ${title.replace(' ', '\n      ')}`,
      `AB  - ${text}`,
      `DP  - ${year}`,
      ...keywords.map((keyword) => `OT  - ${keyword}`),
    ],
    '\n',
  ),
  'tagged.txt': `FN Clarivate Analytics Web of Science\nVR 1.0\n${each(
    ({ id, title, text, year, keywords }) => [
      'PT J',
      `TI ${title.replace(' ', '\n   ')}`,
      `DE ${keywords.join('; ')}`,
      `AB ${text}`,
      `PY ${year}`,
      `UT ${id}`,
      'ER',
    ],
    '\n',
  )}EF`,
  'tabbed.txt': `PT\tTI\tDE\tID\tAB\tPY\tUT\n${each(({ id, title, text, year, keywords }) => [
    `J\t${title}\t${keywords.join('; ')}\tMODEL\t${text}\t${year}\t${id}\t`,
  ])}`,
  'a.bib': each(
    ({ id, title, text, year, keywords }) => [
      `@article{${id},`,
      `  title = {{${title}}},`,
      `  abstract = "${text}",`,
      `  keywords = {${keywords.join(', ')}},`,
      `  year = ${year}`,
      '}',
    ],
    '\n',
  ),
  'a.json': JSON.stringify({ total: 3, items: WORKS }, null, 2),
  'a.mrc': Buffer.concat(WORKS.map((work) => binaryMarc(marcFields(work)))),
  'a.mrk': each(
    (work) => [
      '=LDR  00000nam a2200000 a 4500',
      ...marcFields(work).map(
        ([tag, content]) =>
          `=${tag}  ${content
            .replace(/^[^‡]*/, (start) => start.replaceAll(' ', '\\'))
            .replaceAll('$', '{dollar}')
            .replaceAll('‡', '$')}`,
      ),
    ],
    '\n',
  ),
  'marc.xml': `<?xml version="1.0" encoding="UTF-8"?>\n<m:collection xmlns:m="http://www.loc.gov/MARC21/slim">\n${each(
    (work) => [
      '<m:record>',
      '<m:leader>00000nam a2200000 a 4500</m:leader>',
      ...marcFields(work).map(xmlField),
      '</m:record>',
    ],
  )}</m:collection>\n`,
  'dc.xml': `<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/"><ListRecords>\n${each(
    ({ id, title, text, year, keywords }) => [
      `<record><header><identifier>${id}</identifier><datestamp>2026-01-01</datestamp></header><metadata>`,
      '<oai_dc:dc xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" xmlns:dc="http://purl.org/dc/elements/1.1/">',
      `<dc:title>${xml(title)}</dc:title><dc:description>${xml(text)}</dc:description><dc:date>${year}</dc:date>`,
      ...keywords.map((keyword) => `<dc:subject>${keyword}</dc:subject>`),
      '</oai_dc:dc></metadata></record>',
    ],
  )}</ListRecords></OAI-PMH>\n`,
  'a.xlsx': await workbook({
    Works: [
      ['id', 'Title', 'Abstract', 'Year', 'Keywords'],
      ...WORKS.map(({ id, title, text, year, keywords }) => [
        id,
        title,
        text,
        Number(year),
        keywords.join('; '),
      ]),
    ],
  }),
};
