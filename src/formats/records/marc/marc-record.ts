/** A MARC 21 record, whichever of its three forms it came in. */
export interface MarcRecord {
  leader: string;
  fields: MarcField[];
}

/** A control field has a `text`. Any other has indicators and subfields. */
export interface MarcField {
  tag: string;
  text: string;
  indicators: string;
  subfields: [code: string, text: string][];
}

/** From a field's content as ISO 2709 has it, where U+001F starts each subfield. */
export function fieldOf(tag: string, content: string): MarcField {
  if (tag.startsWith('00')) return { tag, text: content, indicators: '', subfields: [] };
  const [indicators, ...subfields] = content.split('\x1f');
  return { tag, text: '', indicators, subfields: subfields.map((part) => [part.charAt(0), part.slice(1)]) };
}

/** Not by its tag, since some systems have control fields of their own, such as FMT. */
export const isControlField = ({ indicators, subfields }: MarcField): boolean =>
  indicators === '' && subfields.length === 0;
