import type { FieldValue } from '../../contract/comparing';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';

const MOST_VALUES = 40;
const NAMES_PEOPLE = /author|creator/i;
const NAMES_ONE_DOCUMENT = ['id', 'date'];

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** So `jose garcia` finds `García, José`. */
export function findValues(
  { corpus, text }: Parsed<'fingerprints.values'>,
  { project }: TaskContext,
): FieldValue[] {
  const { id } = project.corpora.named(corpus);
  const words = fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const isPerson = ({ field }: FieldValue): number => Number(NAMES_PEOPLE.test(field));
  return project.fields
    .names(id)
    .filter((field) => !NAMES_ONE_DOCUMENT.includes(field) && (field !== 'language' || words.length > 0))
    .flatMap((field) =>
      project.fields
        .values(id, field)
        .filter(({ value }) => words.every((word) => fold(value).includes(word)))
        .slice(0, MOST_VALUES)
        .map((found) => ({ field, ...found })),
    )
    .sort((a, b) => isPerson(b) - isPerson(a) || b.documents - a.documents)
    .slice(0, MOST_VALUES);
}
