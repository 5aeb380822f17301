import type { MarcField } from '../../records/marc/marc-record';

const PERIOD =
  /^(To |ca\. )?\d{3,4}\b|^\d+(st|nd|rd|th) century$|, (ca\. |to )?\d{3,4}(-\d{0,4})?$|to \d{4}$/;
const FORMS = new Set(
  `Abstracts|Atlases|Bibliography|Biography|Case studies|Catalogs|Congresses|Dictionaries|Directories|Drama|Early works to 1800|
  Encyclopedias|Exhibitions|Fiction|Guidebooks|Handbooks, manuals, etc.|Indexes|Juvenile fiction|Juvenile literature|Maps|
  Periodicals|Pictorial works|Poetry|Sources|Statistics|Textbooks`.split(/\|\s*/),
);
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const PLACES = new Set([
  ...LETTERS.flatMap((first) => LETTERS.map((second) => regions.of(first + second))),
  ...'Africa|Asia|Europe|Latin America|Developing countries|Great Britain|England|Scotland|Wales|Soviet Union'.split(
    '|',
  ),
]);

const codeOf = (part: string): string =>
  FORMS.has(part) ? 'v' : PERIOD.test(part) ? 'y' : PLACES.has(part) ? 'z' : 'x';

/** A label does not say what kind each subdivision is, so one that is no known form, period or country is general. */
export function subdivided(heading: string): MarcField['subfields'] {
  const [main = heading, ...rest] = heading
    .split('--')
    .map((part) => part.trim())
    .filter(Boolean);
  return [['a', main], ...rest.map((part): [string, string] => [codeOf(part), part])];
}
