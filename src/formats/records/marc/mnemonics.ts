import { decodeMarc8 } from './marc8';

/** MARCMaker's names for runs of MARC-8 codes, by the first code of each run. */
const RUNS: [first: number, names: string][] = [
  [0x1b, 'esc'],
  [0x24, 'dollar'],
  [0x5c, 'bsol'],
  [0x7b, 'lcub verbar rcub'],
  [0x8d, 'joiner nonjoin'],
  [0xa1, 'Lstrok Ostrok Dstrok THORN AElig OElig softsign middot flat reg plusmn Ohorn Uhorn mlrhring'],
  [0xb0, 'mllhring lstrok ostrok dstrok thorn aelig oelig hardsign inodot pound eth'],
  [0xbc, 'ohorn uhorn'],
  [0xc0, 'deg scriptl phono copy sharp iquest iexcl szlig euro'],
  [0xe0, 'hooka grave acute circ tilde macr breve dot uml caron ring llig rlig rcommaa dblac candra'],
  [0xf0, 'cedil ogon dotb dbldotb ringb dblunder under commab rcedil breveb ldbltil rdbltil'],
  [0xfe, 'commaa'],
  [0xe8, 'diaer'],
  [0xa2, 'Oslash'],
  [0xb2, 'oslash'],
];
const CODES = new Map(
  RUNS.flatMap(([first, names]) =>
    names.split(' ').map((name, at) => [name, String.fromCharCode(first + at)]),
  ),
);

function toMarc8(whole: string, name: string): string {
  if (/^[\dA-F]{2}$/.test(name)) return String.fromCharCode(parseInt(name, 16));
  // A letter may share its braces with its accent: `{eacute}`.
  const accent = CODES.get(name.slice(1)) ?? '';
  return CODES.get(name) ?? (accent >= '\xe0' ? accent + name[0] : whole);
}

/** Text in which MARC-8 is spelt out, as in `M{acute}alaga`. Characters beyond ASCII are already Unicode. */
export function expandMnemonics(text: string): string {
  return text.replace(/\p{ASCII}+/gu, (run) =>
    /[{&]/.test(run) ? decodeMarc8(run.replace(/\{(\w{2,10})\}/g, toMarc8)) : run,
  );
}
