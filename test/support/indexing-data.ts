import { seeded } from '../../src/core/learning/random';

export const uriOf = (name: string) =>
  `https://example.org/farming/${name.toLowerCase().replaceAll(' ', '-')}`;

/** Each branch: its top concept, its narrower concepts, and words that go with it but are no label. */
const BRANCHES = [
  ['Wetlands', ['Raised bogs', 'Fens', 'Salt marshes'], 'sphagnum ditches drainage mire'],
  ['Beekeeping', ['Honey', 'Swarming', 'Pollination'], 'hives queen frames apiary'],
  ['Forestry', ['Coppicing', 'Timber', 'Tree nurseries'], 'thinning canopy saplings logs'],
  ['Dairy farming', ['Cheese', 'Milk yield', 'Pastures'], 'herd parlour calves silage'],
] as const;

/** 17 concepts. “Research” is in every document, and is the subject of none. */
export const FARMING_TURTLE = [
  '@prefix skos: <http://www.w3.org/2004/02/skos/core#> .',
  `<${uriOf('Research')}> a skos:Concept ; skos:prefLabel "Research"@en .`,
  `<${uriOf('Beekeeping')}> skos:altLabel "Apiculture"@en ; skos:scopeNote "Keeping honey bees."@en .`,
  ...BRANCHES.flatMap(([top, narrower]) => [
    `<${uriOf(top)}> a skos:Concept ; skos:prefLabel "${top}"@en .`,
    ...narrower.map(
      (name) =>
        `<${uriOf(name)}> a skos:Concept ; skos:prefLabel "${name}"@en ; skos:broader <${uriOf(top)}> .`,
    ),
  ]),
].join('\n');

/** Each has two subjects: one that it names often, and its broader concept, which it never names. */
export function farmingRecords(count: number, seed = 1) {
  const random = seeded(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, i) => {
    const [top, narrower, words] = BRANCHES[i % BRANCHES.length];
    const subject = pick(narrower);
    const [name, aside] = [subject, pick(BRANCHES[(i + 1) % BRANCHES.length][1])].map((s) => s.toLowerCase());
    const word = () => pick(words.split(' '));
    return {
      id: `farm-${seed}-${i + 1}`,
      title: `Notes on ${name}, number ${i + 1}`,
      text:
        `This research is about ${name} and the ${word()}. We saw the ${word()} and the ${word()} in each season. ` +
        `The research found that ${name} depends on the ${word()}. A visitor asked about ${aside}.`,
      language: 'en',
      subjects: [uriOf(subject), uriOf(top)],
    };
  });
}

/** The same texts. Each has one keyword, which it names often, and no subject. */
export const farmingKeywords = (count: number, seed = 1) =>
  farmingRecords(count, seed).map(({ id, title, text, language }) => {
    return { id, title, text, language, keywords: [/Notes on (.+),/.exec(title)![1]] };
  });
