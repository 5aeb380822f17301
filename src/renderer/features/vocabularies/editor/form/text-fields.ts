import type { EditInput } from '../../../../../contract/edits';
import {
  labelRole,
  mappingType,
  metadataField,
  noteType,
  type LabelRole,
  type MappingType,
  type MetadataField,
  type NoteType,
  type ResourceDetail,
  type Value,
} from '../../../../../contract/vocabulary';
import type { Text } from './drafts';

export interface TextValue extends Text {
  key: string;
  hint?: string | null;
  change: (to: Text) => EditInput[];
  remove: EditInput;
  /** Other things that it could be, such as a hidden label. */
  conversions: { label: string; edits: EditInput[] }[];
}

export interface TextField {
  id: string;
  title: string;
  values: TextValue[];
  add: (text: Text) => EditInput;
  hasLanguage: boolean;
  /** Prose may have several lines. After a label or a URI, Enter opens a line for the next. */
  form: 'name' | 'list' | 'prose';
  placeholder?: string;
}

export const TITLES: Record<LabelRole | NoteType | MappingType | MetadataField | 'notation', string> = {
  prefLabel: 'Preferred label',
  altLabel: 'Alternative label',
  hiddenLabel: 'Hidden label',
  notation: 'Notation',
  scopeNote: 'Scope note',
  definition: 'Definition',
  example: 'Example',
  historyNote: 'History note',
  editorialNote: 'Editorial note',
  changeNote: 'Change note',
  note: 'Note',
  exactMatch: 'Exact match',
  closeMatch: 'Close match',
  broadMatch: 'Broad match',
  narrowMatch: 'Narrow match',
  relatedMatch: 'Related match',
  title: 'Title',
  description: 'Description',
  creator: 'Creator',
  publisher: 'Publisher',
  license: 'Licence',
  rights: 'Rights',
  version: 'Version',
};

const toType = (type: keyof typeof TITLES): string => `Change to ${TITLES[type].toLowerCase()}`;

export const labelFields = ({ uri: resource, labels }: ResourceDetail): TextField[] =>
  labelRole.options.map((role) => ({
    id: role,
    title: TITLES[role],
    hasLanguage: true,
    form: role === 'prefLabel' ? 'name' : 'list',
    placeholder: {
      prefLabel: 'Its name in another language',
      altLabel: 'A synonym',
      hiddenLabel: 'A misspelling, for search alone',
    }[role],
    add: (text) => ({ type: 'add-label', resource, label: { ...text, role } }),
    values: labels
      .filter((label) => label.role === role)
      .map((from) => ({
        ...from,
        key: `${from.language} ${from.text}`,
        change: (to) => [{ type: 'change-label', resource, from, to: { ...to, role } }],
        remove: { type: 'remove-label', resource, label: from },
        conversions: labelRole.options
          .filter((other) => other !== role)
          .map((other) => ({
            label: toType(other),
            edits: [{ type: 'change-label', resource, from, to: { ...from, role: other } }],
          })),
      })),
  }));

function valueField(
  uri: string,
  field: NoteType | MetadataField | 'notation',
  values: Value[],
  isProse: boolean,
): TextField {
  const edit = { type: 'set-value' as const, resources: [uri], field };
  return {
    id: field,
    title: TITLES[field],
    hasLanguage: isProse || field === 'title' || values.some(({ language }) => language),
    form: isProse ? 'prose' : 'name',
    add: (to) => ({ ...edit, to }),
    values: values.map(({ term, text, language }) => ({
      key: term,
      text,
      language,
      change: (to) => [{ ...edit, from: term, to }],
      remove: { ...edit, from: term },
      conversions: [],
    })),
  };
}

export const notationField = ({ uri, notations }: ResourceDetail): TextField =>
  valueField(uri, 'notation', notations, false);

export const noteFields = ({ uri, notes }: ResourceDetail): TextField[] =>
  noteType.options.map((type) =>
    valueField(
      uri,
      type,
      notes.filter((note) => note.type === type),
      true,
    ),
  );

export const metadataFields = ({ uri, metadata }: ResourceDetail): TextField[] =>
  metadataField.options.map((field) =>
    valueField(
      uri,
      field,
      metadata.filter((value) => value.field === field),
      field === 'description' || field === 'rights',
    ),
  );

export const mappingFields = ({ uri: concept, mappings }: ResourceDetail): TextField[] =>
  mappingType.options.map((mapping) => {
    const add = (uri: string, type = mapping): EditInput => ({
      type: 'add-mapping',
      concept,
      mapping: type,
      uri,
    });
    return {
      id: mapping,
      title: TITLES[mapping],
      hasLanguage: false,
      form: 'list',
      placeholder: 'The URI of a concept in another vocabulary',
      add: ({ text }) => add(text),
      values: mappings
        .filter(({ type }) => type === mapping)
        .map(({ term, uri, label }) => {
          const remove: EditInput = { type: 'remove-mapping', concept, mapping, term };
          return {
            key: term,
            text: uri,
            language: '',
            hint: label,
            change: ({ text }) => [remove, add(text)],
            remove,
            conversions: mappingType.options
              .filter((other) => other !== mapping)
              .map((other) => ({ label: toType(other), edits: [remove, add(uri, other)] })),
          };
        }),
    };
  });
