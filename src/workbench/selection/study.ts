import type { Selection, TermRates } from '../../contract/selection';
import { Units, type Unit } from '../../core/candidates/cooccurrence';
import type { Candidates } from '../../core/candidates/candidates';
import { TermFinder } from '../../core/candidates/find-terms';
import { spell, type Spelling } from '../../core/candidates/spelling';
import { InputError } from '../../core/errors';
import { createDomain, type Domain } from '../../core/selection/domain';
import type { Scope } from './scope';

const MILLION = 1e6;

/** The candidates less the blocked ones, as the selection methods see them. */
export interface Field {
  domain: Domain;
  units: Units;
  /** The candidate behind each of the domain's terms. */
  candidateOf: number[];
  /** The reverse; -1 for a blocked candidate. */
  termOf: Int32Array;
}

export interface Counts {
  scope: Scope;
  candidates: Candidates;
  minDf: number;
  /** How many entries the candidate list has. */
  supplied: number;
  context: Selection['context'];
  /** Each candidate's occurrences in the context, real or expected. */
  contextCounts: Float64Array;
}

/** A target counted against a context. It answers for any method, λ, k and blocked terms. */
export class Study {
  readonly counts: Counts;
  readonly finder: TermFinder;
  private readonly spellings = new Map<number, Spelling>();
  private latest: { key: string; field: Field } | undefined;

  constructor(counts: Counts) {
    this.counts = counts;
    this.finder = new TermFinder(counts.candidates);
  }

  field(unit: Unit, blocked: Set<number>): Field {
    const key = `${unit} ${[...blocked].sort()}`;
    if (this.latest?.key !== key) this.latest = { key, field: this.buildField(unit, blocked) };
    return this.latest.field;
  }

  /** The domain's caches are the bulk of a study's memory. */
  forgetField(): void {
    this.latest = undefined;
  }

  withKey(key: string): number {
    const candidate = this.counts.candidates.terms.findIndex((term) => term.key === key);
    if (candidate < 0) throw new InputError('That term is not among the candidates for these settings.');
    return candidate;
  }

  spelling(candidate: number): Spelling {
    let spelling = this.spellings.get(candidate);
    if (!spelling) this.spellings.set(candidate, (spelling = spell(this.counts.candidates, candidate)));
    return spelling;
  }

  rates(candidate: number): TermRates {
    const { candidates, context, contextCounts } = this.counts;
    const { key, count } = candidates.terms[candidate];
    return {
      key,
      term: this.spelling(candidate).term,
      count,
      targetRate: (MILLION * count) / candidates.targetWords,
      contextRate: (MILLION * contextCounts[candidate]) / Math.max(1, context.words),
    };
  }

  private buildField(unit: Unit, blocked: Set<number>): Field {
    const { candidates, contextCounts } = this.counts;
    const candidateOf = [...candidates.terms.keys()].filter((candidate) => !blocked.has(candidate));
    if (candidateOf.length === 0)
      throw new InputError('Every candidate term is blocked or on the stop list. Unblock some.');
    const termOf = new Int32Array(candidates.terms.length).fill(-1);
    candidateOf.forEach((candidate, term) => (termOf[candidate] = term));
    const units = new Units(candidates, unit);
    const counts = Float64Array.from(candidateOf, (candidate) => candidates.terms[candidate].count);
    const background = counts.map((count, term) => count + contextCounts[candidateOf[term]]);
    return {
      domain: createDomain({ counts, background, ...units.presence(termOf) }),
      units,
      candidateOf,
      termOf,
    };
  }
}
