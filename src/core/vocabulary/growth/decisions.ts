import { fold } from '../ordering';
import type { Term } from '../terms';
import type { Label } from '../thesaurus';
import { heirOf, type Holder, type LabelIndex } from './label-index';
import { wordingKey } from './wording';

export interface Wordings {
  term: string;
  variants: string[];
  language: string;
}

export interface Decision extends Wordings {
  type: 'concept' | 'synonym' | 'rejected' | 'later';
  concept: Term | null;
  /** What it added to the concept, so that it can be taken back. */
  labels: Label[];
  count: number;
  documents: number;
  /** ISO 8601. */
  at: string;
}

export interface Standing {
  state: Decision['type'] | 'open' | 'known';
  concept: Term | null;
  label: Label | null;
}

/** Decisions by their records' keys. They are matched by their text, so a new analyser loses none. */
export class Decisions {
  readonly records: Map<string, Decision>;
  private readonly byTerm = new Map<string, string>();
  private readonly byVariant = new Map<string, string>();

  constructor(records: Map<string, Decision>) {
    this.records = records;
    for (const [key, decision] of records) {
      const [term, ...variants] = keysOf(decision);
      this.byTerm.set(term, key);
      for (const variant of variants) this.byVariant.set(variant, key);
    }
  }

  /** Two terms that share only an acronym are not one term. */
  keyOf(wordings: Wordings): string {
    const [term, ...variants] = keysOf(wordings);
    const found =
      this.byTerm.get(term) ??
      this.byVariant.get(term) ??
      variants.map((variant) => this.byTerm.get(variant)).find(Boolean);
    if (found !== undefined) return found;
    const key = `${wordings.language} ${fold(wordings.term)}`;
    return this.records.has(key) ? `${key}\n${wordings.term}` : key;
  }

  on(wordings: Wordings): Decision | undefined {
    return this.records.get(this.keyOf(wordings));
  }
}

const keysOf = ({ term, variants, language }: Wordings): string[] =>
  [term, ...variants].map((text) => `${language} ${wordingKey(text, language)}`);

/** The vocabulary as it now is outranks a decision, which may be older than a merge, a split or a deletion. */
export function standingOf(wordings: Wordings, decision: Decision | undefined, index: LabelIndex): Standing {
  const { thesaurus } = index.catalogue;
  const known = ({ uri, label }: Holder): Standing => ({
    state: 'known',
    concept: heirOf(thesaurus, uri),
    label,
  });
  const holders = index.find(wordings.term);
  const heir = decision?.concept ? heirOf(thesaurus, decision.concept) : null;
  const current = holders.filter(({ uri }) => thesaurus.status(uri) !== 'deprecated');
  if (decision && heir && (current.length === 0 || current.some(({ uri }) => uri === heir)))
    return { state: heir === decision.concept ? decision.type : 'synonym', concept: heir, label: null };
  if (current.length > 0) return known(current[0]);
  if (decision && !decision.concept) return { state: decision.type, concept: null, label: null };
  const holder = holders.at(0) ?? wordings.variants.flatMap((text) => index.find(text)).at(0);
  return holder ? known(holder) : { state: 'open', concept: null, label: null };
}
