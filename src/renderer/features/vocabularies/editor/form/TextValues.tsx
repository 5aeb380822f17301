import type { ReactNode } from 'react';
import type { ResourceName } from '../../../../../contract/vocabulary';
import { useVocabulary } from '../../vocabulary-context';
import { useDesk } from '../desk';
import { useStore } from '../store';
import { Field, useFold } from './Field';
import type { TextField } from './text-fields';
import { TextRow } from './TextRow';

/** Gives a function that opens an empty row in a field. */
export function useNewRow({ uri, label: name }: ResourceName): (field: TextField, language?: string) => void {
  const { drafts } = useDesk();
  const { overview, language: shown } = useVocabulary();
  return (field, asked) => {
    const isFree = (tag: string): boolean => !field.values.some(({ language }) => language === tag);
    const usual = (field.id === 'prefLabel' && [shown, ...overview.languages].find(isFree)) || shown;
    const language = field.hasLanguage ? (asked ?? usual) : '';
    drafts.put({ id: crypto.randomUUID(), uri, name, field: field.id, text: '', language });
  };
}

export function TextValues({ resource, field }: { resource: ResourceName; field: TextField }): ReactNode {
  const { uri, label: name } = resource;
  const { language: shown } = useVocabulary();
  const newRow = useNewRow(resource);
  const drafts = useStore(useDesk().drafts, ({ all }) => all).filter(
    (draft) => draft.uri === uri && draft.field === field.id,
  );
  const isShown = (tag: string): number => Number(!tag || `${tag}-`.startsWith(`${shown}-`));
  const rows = field.values
    .toSorted(
      (a, b) =>
        isShown(b.language) - isShown(a.language) ||
        a.language.localeCompare(b.language) ||
        a.text.localeCompare(b.text, 'en', { numeric: true }),
    )
    .map((value) => ({
      value,
      start: {
        id: [uri, field.id, value.key].join('\n'),
        uri,
        name,
        field: field.id,
        text: value.text,
        language: value.language,
      },
    }));
  const [count, more, unfold] = useFold(rows.length, field.form === 'prose' ? 2 : 5);
  // A draft whose value has gone, as it can by an undo, is offered as a new one.
  const added = drafts.filter(({ id }) => !rows.some(({ start }) => start.id === id));
  if (rows.length + added.length === 0) return null;

  function add(language?: string): void {
    unfold();
    newRow(field, language);
  }

  return (
    <Field title={field.title} onAdd={() => add()}>
      {rows
        .filter(({ start }, i) => i < count || drafts.some(({ id }) => id === start.id))
        .map((row) => (
          <TextRow key={row.start.id} field={field} {...row} />
        ))}
      {more}
      {added.map((draft) => (
        <TextRow
          key={draft.id}
          field={field}
          start={{ ...draft, refusal: undefined }}
          onAdded={field.form === 'list' ? () => add(draft.language) : unfold}
        />
      ))}
    </Field>
  );
}
