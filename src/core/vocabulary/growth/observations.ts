import type { CorpusDocument } from '../../candidates/corpus-document';
import { writeOut } from '../../candidates/spelling';
import type { LexiconPage } from '../../text/lexicon';
import { wordOf } from '../../text/token';
import type { Catalogue } from '../browse/catalogue';
import type { Term } from '../terms';
import { ConceptFinder } from './concept-finder';
import { Cooccurrence } from './cooccurrence';
import { SAMPLE_PASSAGES, type Citation, type Stretch } from './proposal';
import { findStatements, NO_ID } from './statements';

export interface Sighting {
  documents: number;
  citations: Citation[];
}

/** Counts the documents in which each fact is seen, and keeps the first few places. */
class Sightings<Fact> {
  readonly all = new Map<string, Fact & Sighting & { last: number }>();

  add(key: string, fact: () => Fact, document: number, stretches: Stretch[]): Fact {
    let sighting = this.all.get(key);
    if (!sighting) this.all.set(key, (sighting = { ...fact(), documents: 0, citations: [], last: -1 }));
    if (sighting.last === document) return sighting;
    sighting.last = document;
    if (sighting.documents++ < SAMPLE_PASSAGES) sighting.citations.push({ document, stretches });
    return sighting;
  }
}

interface Wording {
  text: string;
  language: string;
}

/** What documents show of a vocabulary's concepts. They are read one at a time, and none is held. */
export class Observations {
  readonly concepts: Term[];
  readonly cooccurrence: Cooccurrence;
  readonly statements = new Sightings<{
    type: 'kind' | 'alias';
    subject: number;
    object: number;
    cues: Set<string>;
  }>();
  /** Other names that the text gives a concept, and that are no concept's. */
  readonly aliases = new Sightings<Wording & { concept: number; cue: string }>();
  /** How the text writes each concept's preferred label. */
  readonly spellings = new Sightings<Wording & { concept: number; label: string }>();
  /** Every acronym that the text defines, with its long form as `text`. */
  readonly acronyms = new Sightings<Wording & { acronym: string; lemma: string }>();
  private readonly finder: ConceptFinder;
  private readonly lexicon: LexiconPage;

  constructor(catalogue: Catalogue, lexicon: LexiconPage) {
    this.finder = new ConceptFinder(catalogue, lexicon);
    this.lexicon = lexicon;
    this.concepts = this.finder.concepts;
    this.cooccurrence = new Cooccurrence(this.concepts.length);
  }

  read(number: number, document: CorpusDocument): void {
    const { tokens, language } = document;
    const { texts, lemmas } = this.lexicon;
    const wording = ({ from, to }: Stretch): Wording => ({
      text: writeOut(tokens.subarray(from, to), texts),
      language,
    });
    const keyOf = ({ from, to }: Stretch, forms: string[]): string => {
      let key = '';
      for (let at = from; at < to; at++) key += ` ${forms[wordOf(tokens[at])]}`;
      return key;
    };
    const mentions = this.finder.find(document).filter(({ isSure }) => isSure);
    this.cooccurrence.add(number, tokens.length, mentions);
    for (const mention of mentions) {
      if (mention.label.role !== 'prefLabel') continue;
      const fact = (): Wording & { concept: number; label: string } => ({
        concept: mention.id,
        label: mention.label.text,
        ...wording(mention),
      });
      this.spellings.add(mention.id + keyOf(mention, texts).toLowerCase(), fact, number, [mention]);
    }
    for (const { type, subject, object, cue } of findStatements(document, mentions, this.lexicon)) {
      const places = [subject, object];
      if (subject.id === NO_ID) {
        this.aliases.add(
          object.id + keyOf(subject, lemmas),
          () => ({ concept: object.id, cue, ...wording(subject) }),
          number,
          places,
        );
        continue;
      }
      const key = `${type} ${subject.id} ${object.id}`;
      this.statements
        .add(key, () => ({ type, subject: subject.id, object: object.id, cues: new Set() }), number, places)
        .cues.add(cue);
    }
    for (const definition of document.definitions) {
      const word = wordOf(tokens[definition.acronym]);
      const places = [definition, { from: definition.acronym, to: definition.acronym + 1 }];
      const long = wording(definition);
      const fact = { ...long, acronym: texts[word], lemma: lemmas[word] };
      const seen = this.acronyms.add(lemmas[word] + keyOf(definition, lemmas), () => fact, number, places);
      // Authors capitalise what they define, so any use in lower case shows how it is really written.
      if (long.text === long.text.toLowerCase()) seen.text = long.text;
    }
  }
}
