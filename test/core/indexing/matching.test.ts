import { describe, expect, it } from 'vitest';
import { evidenceOf } from '../../../src/core/indexing/evidence';
import { labels } from '../../../src/core/indexing/methods/labels';
import { relatedness, senseFits } from '../../../src/core/indexing/senses';
import { DCT, OWL, SKOS } from '../../../src/core/vocabulary/namespaces';
import { literal, type Triple } from '../../../src/core/vocabulary/terms';
import { uriOf } from '../../support/indexing-data';
import { read, settingOf } from './support';

function suggested(text: string, names: string[], language = 'en', more: Triple[] = []) {
  const document = read(text, language);
  const suggestions = labels.suggester(null, settingOf(names, more))(document);
  return suggestions.map(({ uri }) => names.find((name) => uriOf(name) === uri));
}

const link = (a: string, predicate: string, b: string): Triple => [uriOf(a), predicate, uriOf(b)];

describe('label matching', () => {
  it.each([
    ['en', 'EU rules on vitamin D', ['EU', 'Vitamin D'], ['Vitamin C', 'Vitamin A']],
    ['fr', 'Les règles de l’UE sur la vitamine D', ['UE', 'Vitamine D'], ['Vitamine C', 'Vitamine A']],
    ['de', 'Die EU regelt das Vitamin D', ['EU', 'Vitamin D'], ['Vitamin C']],
    ['es', 'Normas de la UE sobre la vitamina A', ['UE', 'Vitamina A'], ['Vitamina E']],
    ['en', 'They set a price cap.', [], ['CAP']],
    ['en', 'The CAP reform', ['CAP'], []],
    ['fr', 'Il a franchi le cap.', [], ['CAP']],
    ['en', 'She runs a school library.', ['School libraries'], ['Library schools']],
    ['es', 'Dirige una biblioteca de escuela.', ['Bibliotecas de escuelas'], ['Escuelas de bibliotecas']],
    ['en', 'A library for the school.', [], ['School libraries', 'Library schools']],
    ['en', 'On the efficiency of algorithms.', ['Algorithm efficiency'], []],
    ['en', 'We tested water and soil.', [], ['Soil water']],
    ['en', 'It rose in higher education.', ['Education, Higher'], []],
    ['de', 'Sie lehrt moderne Kunst.', ['Kunst, Moderne'], []],
    ['fi', 'Löytyykö tietoa kirjastoista?', ['kirjastot'], ['kirjat']],
    ['ru', 'Фонды научных библиотек растут.', ['Научные библиотеки'], []],
    ['sv', 'Vi besökte de gamla skogarna.', ['Skogar'], []],
    ['en', 'Farms need irri-\ngation and a cost-\nbenefit study.', ['Irrigation', 'Cost benefit'], []],
    ['en', 'We built databases.', ['Data bases'], []],
  ])('in %s, “%s” names %j and not %j', (language, text, named, others) => {
    expect(suggested(text, [...named, ...others], language).sort()).toEqual([...named].sort());
  });

  it('reads untagged and regional labels as English, and no others', () => {
    const more: Triple[] = [
      [uriOf('Lorries'), SKOS.altLabel, literal('Wagons', 'en-gb')],
      [uriOf('Bread'), SKOS.altLabel, literal('Pain', 'fr')],
    ];
    expect(suggested('The wagons gave us pain.', ['Lorries', 'Bread'], 'en', more)).toEqual(['Lorries']);
  });

  it('suggests a deprecated concept’s successor, and never itself', () => {
    const more: Triple[] = [
      [uriOf('Wireless'), OWL.deprecated, literal('true', '')],
      link('Wireless', DCT.isReplacedBy, 'Radio'),
    ];
    expect(suggested('We heard it on the wireless.', ['Wireless', 'Radio'], 'en', more)).toEqual(['Radio']);
  });

  it('ranks what is named early and often above what is named in passing', () => {
    const text = `Peat is cut. Peat is dried. ${'It was a long day. '.repeat(30)} Someone had honey.`;
    expect(suggested(text, ['Honey', 'Peat'])).toEqual(['Peat', 'Honey']);
  });

  it('takes a label inside a compound as a hint, not a mention', () => {
    const document = read('Kysy kaupunginkirjastosta.', 'fi');
    const [evidence] = evidenceOf(document, settingOf(['kirjastot'])).values();
    expect(evidence).toMatchObject({ count: 0, inside: 1 });
  });
});

describe('an ambiguous label', () => {
  const [BIRDS, MACHINES] = ['Cranes (birds)', 'Cranes (machines)'];
  const NAMES = [BIRDS, MACHINES, 'Marshes', 'Harbours', 'Peat', 'Honey'];
  const LINKS = [link(BIRDS, SKOS.related, 'Marshes'), link(MACHINES, SKOS.related, 'Harbours')];

  function fits(text: string, meant: Record<string, number> = {}) {
    const document = read(text);
    const setting = settingOf(NAMES, LINKS);
    const number = (name: string) => setting.subjects.numberOf(uriOf(name))!;
    const counts = new Map(Object.entries(meant).map(([name, count]) => [number(name), count]));
    const found = senseFits(evidenceOf(document, setting), setting.subjects, (n) => counts.get(n) ?? 0);
    return [BIRDS, MACHINES].map((name) => found.get(number(name)));
  }

  it('is found in both senses, and its neighbours decide the order', () => {
    const senses = (text: string) =>
      suggested(text, NAMES, 'en', LINKS).filter((name) => /Cranes/.test(name!));
    expect(senses('cranes nest in the marsh')).toEqual([BIRDS, MACHINES]);
    expect(senses('The cranes stand in the harbour')).toEqual([MACHINES, BIRDS]);
  });

  it('goes by training where there is no context, and keeps every sense where there is neither', () => {
    expect(fits('We saw cranes.')).toEqual([1, 1]);
    expect(fits('We saw cranes.', { [MACHINES]: 2 })).toEqual([0.2, 1]);
    expect(fits('We saw cranes in the marsh.', { [MACHINES]: 20 })).toEqual([1, 0]);
  });

  it('has a relatedness from 0 to 1, even among concepts that link to nearly all', () => {
    const hub = NAMES.slice(1, 5).map((name) => link(BIRDS, SKOS.related, name));
    const { subjects } = settingOf(NAMES, [...hub, link('Honey', SKOS.related, 'Peat'), ...LINKS]);
    const all = NAMES.flatMap((_, a) => NAMES.map((_, b) => relatedness(subjects, a, b)));
    expect([Math.min(...all), Math.max(...all)]).toEqual([0, 1]);
  });
});
