/** The names of Web of Science's tags. Any other tag is a field under its own name. */
export const WOS_NAMES = new Map(
  Object.entries({
    UT: 'id',
    TI: 'Title',
    AB: 'Abstract',
    PY: 'Year',
    PD: 'Date',
    LA: 'Language',
    DE: 'Keywords',
    ID: 'Keywords Plus',
    AU: 'Authors',
    AF: 'Author full names',
    BE: 'Editors',
    C1: 'Affiliations',
    SO: 'Source title',
    SE: 'Series',
    CT: 'Conference',
    DT: 'Document type',
    DI: 'DOI',
    VL: 'Volume',
    IS: 'Issue',
    BP: 'First page',
    EP: 'Last page',
    PU: 'Publisher',
    PI: 'Place',
    SN: 'ISSN',
    BN: 'ISBN',
    CR: 'References',
    TC: 'Cited by',
    FU: 'Funding',
    WC: 'Categories',
    SC: 'Research areas',
  }),
);

export const WOS_DATES = { Year: 'the tag PY', Date: 'the tag PD' };

/** The tagged export loses spaces where it wraps a line, so they count in neither export. */
export const singleSpaced = (text: string): string => text.replace(/ {2,}/g, ' ');

/** The names for a header of tags, which a table keeps when it is saved again by a spreadsheet. Else null. */
export function namesOfWosTags(header: string[]): string[] | null {
  const tags = header.map((name) => (name.length > 2 ? name : name.toUpperCase()));
  const isTags = tags.includes('TI') && ['PT', 'AU', 'AB', 'UT'].some((tag) => tags.includes(tag));
  return isTags ? tags.map((tag) => WOS_NAMES.get(tag) ?? tag) : null;
}
