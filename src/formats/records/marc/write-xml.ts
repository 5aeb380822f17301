import { isControlField, type MarcField, type MarcRecord } from './marc-record';

/** XML 1.0 has no way to write these. */
// eslint-disable-next-line no-control-regex
export const NOT_XML = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

const escape = (text: string): string =>
  text.replace(NOT_XML, ' ').replace(/[&<>"\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function fieldAsXml(field: MarcField): string {
  const tag = escape(field.tag);
  if (isControlField(field)) return `  <controlfield tag="${tag}">${escape(field.text)}</controlfield>\n`;
  const [first, second] = [...field.indicators.padEnd(2)].map(escape);
  const subfields = field.subfields.map(
    ([code, text]) => `    <subfield code="${escape(code)}">${escape(text)}</subfield>\n`,
  );
  return `  <datafield tag="${tag}" ind1="${first}" ind2="${second}">\n${subfields.join('')}  </datafield>\n`;
}

export const recordAsXml = ({ leader, fields }: MarcRecord): string =>
  `<record>\n  <leader>${escape(leader)}</leader>\n${fields.map(fieldAsXml).join('')}</record>\n`;
