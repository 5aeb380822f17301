import { bare, headingOf, identifiersOf, partsOf, uriOf } from '../../records/marc/marc-entries';
import type { MarcField } from '../../records/marc/marc-record';
import { headingKey, oneLine, type Provenance, type Subject } from '../format';
import { subdivided } from './subdivisions';

/** Rounded down, as the review desk shows it. */
const confidenceOf = (score: number): string => (Math.floor(score * 100 + 1e-9) / 100).toFixed(2);

/** A free term. One with a provenance gets an 883. */
export interface Keyphrase {
  text: string;
  provenance?: Provenance;
}

const THESAURUS_INDICATORS = new Map([
  ['lcsh', '0'],
  ['mesh', '2'],
]);
const METHOD_INDICATORS = { suggested: '0', accepted: '1', added: '2' };

export const dataField = (
  tag: string,
  indicators: string,
  ...subfields: MarcField['subfields']
): MarcField => ({
  tag,
  text: '',
  indicators,
  subfields,
});

/** `yyyymmdd`, by this computer's clock. */
export function marcDate(date: Date): string {
  return String(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
}

function subjectField({ label, uri, source }: Subject): MarcField {
  const indicator = THESAURUS_INDICATORS.get(source);
  if (!indicator) return dataField('650', ' 7', ['a', label], ['2', source], ['0', uri]);
  const heading: MarcField['subfields'] = source === 'lcsh' ? subdivided(label) : [['a', label]];
  return dataField('650', ` ${indicator}`, ...heading, ['0', uri]);
}

const keyOf = (text: string): string => headingKey(bare(text));

/** The same words with another thesaurus's URI are another heading. */
function repeats(field: MarcField, { label, uri }: Subject, made: MarcField): boolean {
  if (!/^6(?!53)/.test(field.tag)) return false;
  if (identifiersOf(field).includes(uri)) return true;
  const sourceOf = (each: MarcField): string => each.indicators.charAt(1) + partsOf(each, '2').join();
  return keyOf(headingOf(field)) === keyOf(label) && (!uriOf(field) || sourceOf(field) === sourceOf(made));
}

/** Adds fields to a record, and changes none that it has. */
export class Additions {
  readonly fields: MarcField[];
  /** The fields for subjects that the document did not come with. */
  readonly made = new Set<MarcField>();
  private readonly program: string;
  private readonly links: Set<number>;

  /** `program` is the name and version that 883 gives. */
  constructor(fields: MarcField[], program: string) {
    this.fields = [...fields];
    this.program = program;
    this.links = new Set(fields.flatMap((field) => partsOf(field, '8')).map((link) => parseInt(link)));
  }

  /** False where the record has it already. A candidate is no authorised heading yet, so it is a free term. */
  subject(subject: Subject): boolean {
    const made = subjectField(subject);
    if (this.fields.some((field) => repeats(field, subject, made))) return false;
    if (subject.isCandidate) return this.keyphrase({ text: subject.label, provenance: subject });
    this.add(made, subject);
    return true;
  }

  keyphrase({ text, provenance }: Keyphrase): boolean {
    const held = this.fields
      .filter(({ tag }) => tag.startsWith('6'))
      .flatMap((field) => (field.tag === '653' ? partsOf(field, 'a') : headingOf(field)));
    if (held.some((heading) => keyOf(heading) === keyOf(text))) return false;
    this.add(dataField('653', '  ', ['a', oneLine(text)]), provenance);
    return true;
  }

  private add(field: MarcField, provenance: Provenance | undefined): void {
    this.insert(field);
    if (!provenance || provenance.state === 'catalogued') return;
    const { state, score, suggestedBy, at } = provenance;
    let number = 1;
    while (this.links.has(number)) number++;
    this.links.add(number);
    const link: [string, string] = ['8', `${number}\\p`];
    field.subfields.unshift(link);
    const isByMachine = state !== 'added';
    const process = isByMachine && suggestedBy ? `${this.program}, ${oneLine(suggestedBy)}` : this.program;
    const note = dataField('883', `${METHOD_INDICATORS[state]} `, link, ['a', process]);
    if (isByMachine && score !== null) note.subfields.push(['c', confidenceOf(score)]);
    if (at) note.subfields.push(['d', marcDate(new Date(at))]);
    this.insert(note);
    this.made.add(field).add(note);
  }

  /** Catalogues put local fields such as 906 near the top, and 590 or 049 at the end, so order is judged by neighbours. */
  private insert(field: MarcField): void {
    const tags = this.fields.map(({ tag }) => tag);
    const nearest = tags
      .filter((tag) => tag <= field.tag)
      .sort()
      .at(-1);
    this.fields.splice(tags.lastIndexOf(nearest ?? '') + 1, 0, field);
  }
}
