import { InputError } from '../../errors';
import type { Editor } from '../editor';
import { METADATA, RDF, SKOS, type MetadataField, type NoteType } from '../namespaces';
import { datatypeOf, isLiteral, literal, typedLiteral, type Term } from '../terms';
import type { Text } from '../thesaurus';

export type ValueField = NoteType | MetadataField | 'notation';

const isMetadata = (field: ValueField): field is MetadataField => field in METADATA;

/** Adds a note, notation or piece of metadata where `from` is null, and removes it where `to` is. */
export function setValue(
  editor: Editor,
  resource: Term,
  field: ValueField,
  from: Term | null,
  to: Text | null,
): void {
  const { graph } = editor;
  const predicates = isMetadata(field) ? METADATA[field] : [SKOS[field]];
  if (from === null) return to ? graph.add(resource, predicates[0], termFor(field, to, null)) : undefined;

  const holders = predicates.filter((predicate) => graph.has(resource, predicate, from));
  if (holders.length === 0) throw new InputError('That value was changed in the meantime. Look at it again.');
  // A note may be a resource that has an author or a date as well as its text.
  const [inner] = isLiteral(from) ? [] : graph.objects(from, RDF.value);
  if (to && inner) {
    graph.remove(from, RDF.value, inner);
    return graph.add(from, RDF.value, termFor('note', to, inner));
  }
  for (const predicate of holders) {
    editor.removeValue(resource, predicate, from);
    if (to) graph.add(resource, predicate, termFor(field, to, from));
  }
}

function termFor(field: ValueField, { text, language }: Text, old: Term | null): Term {
  const takesUri = field === 'license' || field === 'creator' || field === 'publisher';
  if (takesUri && /^https?:\/\/[^\s<>"{}|\\^`]+$/.test(text)) return text;
  const datatype = old && !language ? datatypeOf(old) : '';
  return datatype ? typedLiteral(text, datatype) : literal(text, language);
}
