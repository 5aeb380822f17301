import type { CorpusDocument } from '../../candidates/corpus-document';
import { LabelMatcher, type LabelMatch, type Wording } from '../../text/label-matcher';
import type { LexiconPage } from '../../text/lexicon';
import { continuesCompound, EMPTY_WORD, endsPhrase, Gap, gapOf, Tag, tagOf, wordOf } from '../../text/token';
import { WordReader } from '../../text/word-reader';
import type { Catalogue } from '../browse/catalogue';
import type { Term } from '../terms';
import type { Label } from '../thesaurus';
import type { Mention } from './statements';
import { isAcronym, isUsableIn, uninverted, withoutQualifier } from './wording';

export interface ConceptMention extends Mention {
  label: Label;
  /** Whether it is part of no longer mention, and its words name no other concept as well. */
  isSure: boolean;
}

export type Labelled = Pick<Catalogue, 'entries'>;

export interface ReadLabel {
  id: number;
  label: Label;
  /** Without its qualifier. */
  wording: Wording;
}

interface Matching {
  matcher: LabelMatcher;
  labels: ReadLabel[];
  /** For each of the matcher's labels. */
  entries: ReadLabel[];
  /** The entries of one word, by its lemma. */
  closed: Map<string, number[]>;
}

/** Shorter halves join by accident, as in `a head`. */
const SHORTEST_CLOSED = 7;

/** Finds a vocabulary's current concepts in documents, by all their labels in each document's language. */
export class ConceptFinder {
  /** A mention's id is a place in this list. */
  readonly concepts: Term[];
  private readonly catalogue: Labelled;
  private readonly lexicon: LexiconPage;
  private readonly byLanguage = new Map<string, Matching>();

  constructor(catalogue: Labelled, lexicon: LexiconPage) {
    this.catalogue = catalogue;
    this.lexicon = lexicon;
    this.concepts = currentConcepts(catalogue);
  }

  /** In the order of the text. A concept is found inside another's label too, but never twice in one place. */
  find(document: CorpusDocument): ConceptMention[] {
    const matching = this.matchingFor(document.language);
    const matches = [...matching.matcher.match(document), ...this.hyphenated(document, matching)]
      .filter((match) => this.canName(document, match))
      .map(({ label, from, to }) => {
        const entry = matching.entries[label];
        return { id: entry.id, label: entry.label, from, to, isSure: false };
      })
      .sort((a, b) => a.from - b.from || b.to - a.to || rankOf(a) - rankOf(b));
    const ends = new Map<number, number>();
    const mentions = matches.filter(({ id, from, to }) => from >= (ends.get(id) ?? 0) && ends.set(id, to));
    let end = 0;
    mentions.forEach((mention, i) => {
      if (mention.from < end) return;
      end = mention.to;
      const rival = mentions.at(i + 1);
      mention.isSure = !(
        rival?.from === mention.from &&
        rival.to === end &&
        rankOf(rival) === rankOf(mention)
      );
    });
    return mentions;
  }

  labelsIn(language: string): ReadLabel[] {
    return this.matchingFor(language).labels;
  }

  /** Not `art` in `state-of-the-art`, `can` the auxiliary or `lead` the verb. */
  private canName({ tokens }: CorpusDocument, { from, to }: LabelMatch): boolean {
    if (continuesCompound(gapOf(tokens[from])) && from > 0) return false;
    if (to - from > 1) return true;
    const text = this.lexicon.texts[wordOf(tokens[from])];
    const tag = tagOf(tokens[from]);
    const isNominal = tag <= Tag.Participle || (tag === Tag.Verb && text.endsWith('ing'));
    return (text.length > 1 && isNominal) || isAcronym(text);
  }

  /** Finds `pretraining` where the text has `pre-training`. */
  private hyphenated({ tokens }: CorpusDocument, { closed }: Matching): LabelMatch[] {
    const { lemmas } = this.lexicon;
    const matches: LabelMatch[] = [];
    for (let at = 1; at < tokens.length; at++) {
      if (gapOf(tokens[at]) !== Gap.Hyphen || wordOf(tokens[at]) === EMPTY_WORD) continue;
      for (const label of closed.get(lemmas[wordOf(tokens[at - 1])] + lemmas[wordOf(tokens[at])]) ?? [])
        matches.push({ label, from: at - 1, to: at + 1 });
    }
    return matches;
  }

  private matchingFor(language: string): Matching {
    const known = this.byLanguage.get(language);
    if (known) return known;
    const reader = WordReader.for(language);
    const read = (text: string): Wording => {
      const { words, gaps } = reader.read(text);
      // Copies have no room to spare, which would be most of their memory.
      return { text, words: words.slice(), gaps: gaps.slice() };
    };
    const labels = this.concepts.flatMap((uri, id) =>
      (this.catalogue.entries.get(uri)?.labels ?? [])
        .filter((label) => isUsableIn(label, language))
        .map((label) => ({ id, label, wording: read(withoutQualifier(label.text)) })),
    );
    const forms: Wording[] = [];
    const entries: Matching['entries'] = [];
    const closed: Matching['closed'] = new Map();
    const add = (form: Wording, entry: ReadLabel): void => {
      forms.push(form);
      entries.push(entry);
    };
    for (const entry of labels) {
      const { text, words } = entry.wording;
      const joined = words.length <= 2 ? words.map(({ lemma }) => lemma).join('') : '';
      if (joined.length >= SHORTEST_CLOSED) {
        if (words.length === 1) closed.set(joined, [...(closed.get(joined) ?? []), forms.length]);
        else if (!endsPhrase(entry.wording.gaps[1])) add(closedUp(entry.wording), entry);
      }
      add(entry.wording, entry);
      if (uninverted(text) !== text) add(read(uninverted(text)), entry);
    }
    const matching = { matcher: new LabelMatcher(forms, language, this.lexicon), labels, entries, closed };
    this.byLanguage.set(language, matching);
    return matching;
  }
}

/** `Data bases` as `databases`. Only the last part of a compound is inflected. */
function closedUp({ words: [first, second] }: Wording): Wording {
  const text = first.text + second.text;
  return { text, words: [{ text, lemma: first.text.toLowerCase() + second.lemma }], gaps: [Gap.Sentence] };
}

const rankOf = ({ label }: { label: Label }): number => (label.role === 'prefLabel' ? 0 : 1);

export const currentConcepts = ({ entries }: Labelled): Term[] => [
  ...entries
    .entries()
    .filter(([, { kind, status }]) => kind === 'concept' && status !== 'deprecated')
    .map(([uri]) => uri),
];
