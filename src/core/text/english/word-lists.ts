const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Adjectives that judge or count, and so name no subject. Capitalised in a name (`New York`), they stay. */
export const VAGUE_ADJECTIVES = words(`
  able above actual additional available bad better certain considerable corresponding different
  entire excellent existing extensive few fewer following further given good great greater important impressive
  interesting last later latest least less little main many more most much necessary new newer next nice notable
  novel numerous only other overall own particular possible previous promising proposed recent remarkable
  respective resulting same several significant similar substantial such sure superior usual various very
  worse worst
`);

export const VAGUE_NOUNS = words(`
  al anybody anyone anything cf eg et etc everybody everyone everything ie ii iii iv kind lot nobody none nothing one other
  ourselves somebody someone something sort stuff thank thing today tomorrow tonight vs way yesterday
`);

/** Nouns, each with the prepositions after which it is part of a function word: `in terms of`. */
export const IDIOMS = new Map(
  `addition in,behalf on,case in,contrast in by,course of,example for,fact in,favor in,favour in,general in,
  instance for,light in,means by,order in,particular in,regard with,respect with,spite in,terms in,turn in`
    .split(/,\s*/)
    .map((entry) => entry.split(' '))
    .map(([noun, ...prepositions]) => [noun, prepositions]),
);

/** Besides articles and adjectives, these can only start a noun phrase. */
export const OPEN_NOUN_PHRASE = words('a an another any each every his its my no our their whose your');

/** `Helps reduce costs`. */
export const TAKE_BARE_VERB = words('come do doe did go help helped helping let make');

/** Verbs whose -ing form nearly always takes an object, however the tagger reads it. */
export const VERBAL_ING = words(`
  achieving allowing being comprising concerning considering consisting containing covering demonstrating doing
  employing enabling ensuring featuring getting giving going having highlighting including incorporating indicating
  involving leading leveraging making offering outperforming providing ranging regarding requiring revealing
  saying showing spanning suggesting surpassing taking trying using utilising utilizing yielding
`);

/** These belong to the word before them, with or without a hyphen: `fine grained`, `rule based`. */
export const SECOND_HALVES = words(`
  agnostic aware based centred centered centric driven grained oriented powered shaped sized
`);

/** These belong to the word after them: `non linear`. */
export const FIRST_HALVES = words('anti inter intra multi non pre pseudo quasi semi');

/** Nouns that end in s without being plurals of the word that is left. */
export const NOT_PLURALS = words(`
  alias atlas bias canvas chaos christmas cosmos diabetes does ethos gas has herpes his its lens mars means measles
  news pancreas rabies series species texas was yes
  acoustics aerodynamics aesthetics analytics athletics civics cybernetics dynamics economics electronics ergonomics
  ethics forensics genetics genomics graphics hydraulics informatics kinematics kinetics linguistics logistics
  mathematics mechanics obstetrics optics paediatrics pediatrics phonetics physics politics pragmatics robotics
  semantics semiotics statistics thermodynamics
`);

export const IRREGULAR_PLURALS = new Map(
  `algae alga,antennae antenna,appendices appendix,bacteria bacterium,bases base,buses bus,cacti cactus,calves calf,
  children child,corpora corpus,criteria criterion,curricula curriculum,feet foot,formulae formula,fungi fungus,
  geese goose,genera genus,halves half,indices index,knives knife,larvae larva,leaves leaf,lice louse,lives life,
  loaves loaf,matrices matrix,mice mouse,nuclei nucleus,oxen ox,phenomena phenomenon,pupae pupa,schemata schema,
  shelves shelf,spectra spectrum,stimuli stimulus,taxa taxon,teeth tooth,thesauri thesaurus,thieves thief,
  vertices vertex,wives wife,wolves wolf`
    .split(/,\s*/)
    .map((pair) => pair.split(' ') as [string, string]),
);
