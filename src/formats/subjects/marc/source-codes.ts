/** Codes from the Library of Congress's Subject Heading and Term Source Codes, by how URIs start. */
const CODES: [code: string, uri: RegExp][] = [
  ['lcsh', /^id\.loc\.gov\/authorities\/(subjects\/)?sh/],
  ['mesh', /^(id\.nlm\.nih\.gov\/mesh|purl\.bioontology\.org\/ontology\/MESH)\//],
  ['aat', /^vocab\.getty\.edu\/aat\//],
  ['agrovoc', /^(aims\.fao\.org\/aos\/|www\.fao\.org\/aos\/)agrovoc/],
  ['eurovoc', /^eurovoc\.europa\.eu\//],
  ['fast', /^id\.worldcat\.org\/fast\//],
  ['gemet', /^www\.eionet\.europa\.eu\/gemet\//],
  ['gnd', /^d-nb\.info\/gnd\//],
  ['homoit', /^homosaurus\.org\//],
  ['sao', /^id\.kb\.se\/term\/sao\//],
  ['stw', /^zbw\.eu\/stw\//],
  ['thesoz', /^lod\.gesis\.org\/thesoz\//],
  ['unbist', /^metadata\.un\.org\/thesaurus\//],
  ['unescot', /^vocabularies\.unesco\.org\/thesaurus\//],
  ['yso', /^www\.yso\.fi\/onto\/yso\//],
];

/** The code of most of a vocabulary's concepts. */
export function guessSourceCode(uris: string[]): string {
  const codes = uris
    .map((uri) => uri.replace(/^https?:\/\//, ''))
    .map((rest) => CODES.find(([, start]) => start.test(rest))?.[0]);
  const groups = [...Map.groupBy(codes, (code) => code)];
  return groups.find(([, { length }]) => length > uris.length / 2)?.[0] ?? 'local';
}
