import { guessRole } from './guess-role';
import { quoteAll } from '../wording';

/** The names that each part of a record goes by, best first, as `simplify` writes them. */
const SYNONYMS = {
  id: `id documentid docid recordid articleid paperid eid key utuniquewosid utuniqueid pui accessionnumber identifier
    publicationid lensid storeid biblionumber pmid`,
  title:
    'title documenttitle articletitle itemtitle papertitle primarytitle dctitle headline titre titel titulo titolo otsikko',
  text: `text fulltext body bodytext content contents abstract abstracts abstractnote abstracttext dcdescriptionabstract
    summary description dcdescription texte texto testo teksti resume resumen resumo zusammenfassung tiivistelma`,
  date: `date publicationdate dateofpublication datepublished publisheddate pubdate published publishedat issued
    dateissued issueddateparts issuedraw issuedliteral dcdateissued dcdate datum fecha`,
  year: 'year publicationyear yearofpublication yearpublished pubyear publicationdateyear annee jahr ano anno vuosi',
  language:
    'language lang languageoforiginaldocument articlelanguage dclanguageiso dclanguage langue sprache idioma kieli',
  keywords: `keywords authorkeywords keyphrases keyword manualtags identifierkeywords motscles schlagworter
    palabrasclave avainsanat`,
  subjects: 'subjects subjectheadings subjecturis subjectterms descriptors dcsubject',
};

export type Role = keyof typeof SYNONYMS;

/** What a person says a column is for, by its name in the file. A `field` is only filtered on. */
export type ColumnUse = Role | 'field' | 'skip';
export type ColumnChoices = [name: string, use: ColumnUse][];

const ROLES = Object.keys(SYNONYMS) as Role[];
const KNOWN = new Map(
  ROLES.flatMap((role) => SYNONYMS[role].split(/\s+/).map((name, rank) => [name, { role, rank }] as const)),
);
/** Fields that bibliographic exports write as lists, with semicolons or DSpace's `||`. */
const LIST_FIELD =
  /^(authors?|authorfullnames|editors?|contributors|fileattachments|dccontributor.*|dccreator|.*keywords|keywordsplus|.*tags|.*terms)$/;
/** Duplicates are found by `DOI`, and PDFs by `attachments`, whatever the file calls them. */
const FIELD_NAMES = new Map([
  ...['doi', 'itemdoi', 'dcidentifierdoi', 'digitalobjectidentifier', 'externalidsdoi'].map(
    (name) => [name, 'DOI'] as const,
  ),
  ['fileattachments', 'attachments'],
]);

export interface Columns {
  /** The columns that could fill each part of a record, best first. */
  roles: Record<Role, number[]>;
  /** The parts for which no column has a known name, and that were filled by the words in one. */
  guessed: Role[];
  /** Each column as a field. Names are distinct, and none is the name of a record's own part. */
  fields: { name: string; isList: boolean; isAbstract: boolean; isSkipped: boolean }[];
}

/** A name without case, accents, punctuation or DSpace's `[en]`. */
function simplify(name: string): string {
  if (name.length > 100) return '';
  return name
    .replace(/\[[\w-]*\]$/, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const fold = (name: string): string => name.trim().normalize().toLowerCase();

export function assignColumns(names: readonly string[], choices: ColumnChoices = []): Columns {
  const simple = names.map(simplify);
  const chosenUses = new Map(choices.map(([name, use]) => [fold(name), use]));
  const chosen = names.map((name) => chosenUses.get(fold(name)));
  const known = chosen.map((use, index) => {
    if (use === undefined) return KNOWN.get(simple[index]);
    return use === 'field' || use === 'skip' ? undefined : { role: use, rank: -1 };
  });
  // `id` outranks `_id` and `ID`, whichever comes first.
  const rank = (index: number): number =>
    (known[index]?.rank ?? 0) - (names[index] === simple[index] ? 0.5 : 0);
  const roles = Object.fromEntries(ROLES.map((role) => [role, [] as number[]])) as Columns['roles'];
  known.forEach((found, index) => found && roles[found.role].push(index));
  for (const role of ROLES) roles[role].sort((a, b) => rank(a) - rank(b));

  const lacking = ROLES.filter((role) => roles[role].length === 0);
  // Beside a known date or year, a column such as `Online date` would only contradict it.
  const isDated = roles.date.length + roles.year.length > 0;
  names.forEach((name, index) => {
    const role = known[index] || chosen[index] || !simple[index] ? undefined : guessRole(name);
    if (!role || !lacking.includes(role) || (isDated && (role === 'date' || role === 'year'))) return;
    roles[role].push(index);
  });
  const guessed = lacking.filter((role) => roles[role].length > 0);

  const uses = new Map<string, number>(ROLES.map((role) => [role, 1]));
  const fields = names.map((written, index) => {
    const base = FIELD_NAMES.get(simple[index]) ?? written.trim().normalize();
    let name = base;
    while (uses.has(name.toLowerCase())) {
      const count = (uses.get(base.toLowerCase()) ?? 0) + 1;
      uses.set(base.toLowerCase(), count);
      name = `${base} (${count})`;
    }
    uses.set(name.toLowerCase(), 1);
    return {
      name,
      isList: LIST_FIELD.test(simple[index]),
      isAbstract: simple[index].includes('abstract'),
      isSkipped: chosen[index] === 'skip',
    };
  });
  return { roles, guessed, fields };
}

export const hasContent = ({ roles }: Columns): boolean => roles.title.length + roles.text.length > 0;

export function lacksContent(kind: 'column' | 'key', names: readonly string[]): string {
  return `No title or text ${kind} was found. The ${kind}s are: ${quoteAll([...names])}. Say which is the title or the text, or name one of them title, text or abstract.`;
}
