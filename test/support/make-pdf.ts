import { deflateSync } from 'node:zlib';

/** A line of Courier, whose characters are 0.6 of its size wide. `y` is measured down an A4 page. */
export interface Printed {
  text: string;
  x: number;
  y: number;
  size?: number;
  isUpright?: boolean;
}

const FONT =
  '<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding << /BaseEncoding /WinAnsiEncoding /Differences [1 /fi /fl] >> >>';

const literal = (text: string) =>
  `(${text
    .replace(/[\\()]/g, '\\$&')
    .replaceAll('ﬁ', '\x01')
    .replaceAll('ﬂ', '\x02')
    .replace(/[^\0-\xff]/g, '?')})`;

const stream = (content: string, entries = '') => {
  const packed = deflateSync(Buffer.from(content, 'latin1')).toString('latin1');
  return `<< ${entries} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed}\nendstream`;
};

/** `others` are numbered from 5. */
function assemble(
  contents: string[],
  info: Record<string, string>,
  others: string[] = [],
  resources = '',
  font = FONT,
) {
  const first = 5 + others.length;
  const kids = contents.map((_, i) => `${first + 2 * i} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${contents.length} /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> ${resources} >> >>`,
    font,
    `<< ${Object.entries(info)
      .map(([key, value]) => `/${key} ${literal(value)}`)
      .join(' ')} >>`,
    ...others,
    ...contents.flatMap((content, i) => [
      `<< /Type /Page /Parent 2 0 R /Contents ${first + 2 * i + 1} 0 R >>`,
      content,
    ]),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}

/** Lines are drawn in the order given. */
export function makePdf(pages: Printed[][], info: Record<string, string> = {}) {
  const draw = ({ text, x, y, size = 10, isUpright = true }: Printed) =>
    `BT /F ${size} Tf ${isUpright ? '1 0 0 1' : '0 1 -1 0'} ${x} ${842 - y} Tm ${literal(text)} Tj ET`;
  return assemble(
    pages.map((lines) => stream(lines.map(draw).join('\n'))),
    info,
  );
}

export const column = (lines: string[], x = 50, top = 120): Printed[] =>
  lines.map((text, i) => ({ text, x, y: top + 12 * i }));

export const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];

/** A title in large type, and a paragraph on each page. */
export const makePaper = (title: string, ...pages: string[]) =>
  makePdf(
    pages.map((text, i) => [
      ...(i === 0 ? [{ text: title, x: 50, y: 80, size: 16 }] : []),
      ...column(wrap(text, 80)),
    ]),
  );

/** A few kilobytes that draw a figure 10^15 times: each form draws the next ten times. */
export function endlessPdf() {
  const forms = Array.from({ length: 16 }, (_, i) =>
    stream(
      i < 15 ? '/X Do '.repeat(10) : `BT /F 10 Tf (a) Tj ET ${'0 0 m 9 9 l S '.repeat(20_000)}`,
      `/Subtype /Form /BBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> /XObject << /X ${6 + i} 0 R >> >>`,
    ),
  );
  return assemble([stream('/X Do')], {}, forms, '/XObject << /X 5 0 R >>');
}

/** A page of 8 GB of spaces, packed three times. */
export function hungryPdf() {
  const runs = Buffer.alloc(125_000_000, Uint8Array.of(129, 32));
  const packed = deflateSync(deflateSync(runs, { level: 1 })).toString('latin1');
  const filters = '/Filter [/FlateDecode /FlateDecode /RunLengthDecode]';
  return assemble([`<< ${filters} /Length ${packed.length} >>\nstream\n${packed}\nendstream`], {});
}

/** Japanese in a font that is not embedded, and is coded by one of Adobe's character maps. */
export function unmappedPdf() {
  const font = `<< /Type /Font /Subtype /Type0 /BaseFont /Ryumin-Light /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Type /Font
    /Subtype /CIDFontType0 /BaseFont /Ryumin-Light /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /Ryumin-Light /Flags 6 >> >>] >>`;
  return assemble([stream('BT /F 10 Tf 50 700 Td <907D8F918AD9> Tj ET')], {}, [], '', font);
}
