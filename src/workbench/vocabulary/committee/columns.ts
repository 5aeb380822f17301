import { fold } from '../../../core/vocabulary/ordering';

export const FIELDS = {
  term: 'Term',
  synonyms: 'Synonyms',
  broader: 'Broader',
  related: 'Related',
  status: 'Status',
  successors: 'Replaced by',
  comments: 'Comments',
  scopeNote: 'Scope note',
  definition: 'Definition',
  name: 'Refer to it as',
  id: 'ID',
};
export type Field = keyof typeof FIELDS;

export interface Column {
  field: Field;
  /** The sheet's first, for a column that is in no language. */
  language: string;
  heading: string;
}

const WORDED: Field[] = ['term', 'synonyms', 'scopeNote', 'definition'];

export const isNote = (field: Field): field is 'scopeNote' | 'definition' =>
  field === 'scopeNote' || field === 'definition';
export const isLink = (field: Field): field is 'broader' | 'related' | 'successors' =>
  field === 'broader' || field === 'related' || field === 'successors';

export const columnsFor = (languages: string[]): Column[] =>
  (Object.entries(FIELDS) as [Field, string][]).flatMap(([field, name]) =>
    WORDED.includes(field) && languages.length > 1
      ? languages.map((language) => ({ field, language, heading: `${name} (${language})` }))
      : { field, language: languages[0], heading: name },
  );

const NAMES = Object.values(FIELDS).map(fold);

export const isIdHeading = (cell: string): boolean => fold(cell) === 'id';

export const scoreHeader = (cells: string[]): number =>
  cells.some(isIdHeading)
    ? cells.filter((cell) => NAMES.some((name) => fold(cell).startsWith(name))).length - 1
    : 0;
