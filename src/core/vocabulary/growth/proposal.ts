import type { Term } from '../terms';

export const SAMPLE_PASSAGES = 3;
/** A proposal this strong displaces a rival: a further parent, or a related link between the same two. */
export const LIKELY = 0.5;

/** Token positions. */
export interface Stretch {
  from: number;
  to: number;
}

export interface Citation {
  document: number;
  stretches: Stretch[];
}

export type Link =
  | { type: 'altLabel'; concept: Term; text: string; language: string }
  | {
      type: 'broader' | 'narrower' | 'related' | 'merge' | 'exactMatch' | 'closeMatch';
      concept: Term;
      target: Term;
    };

export interface Reason {
  summary: string;
  detail: string;
  /** From 0 to 1. */
  weight: number;
  /** Called only for the proposals that are shown. */
  cite?: () => Citation[];
}

export interface Evidence {
  link: Link;
  reason: Reason;
}

export interface Proposed {
  link: Link;
  strength: number;
  reasons: Reason[];
}

/** The same for every link of one family between two ends, in either direction. */
export function linkKey(link: Link): string {
  if (link.type === 'altLabel') return `label ${link.concept} ${link.text.toLowerCase()}`;
  const family = link.type === 'narrower' ? 'broader' : link.type.endsWith('Match') ? 'mapping' : link.type;
  return [family, ...[link.concept, link.target].sort()].join(' ');
}

/** Gathers reasons by link. Independent reasons add up as chances do: 1 − Π(1 − weight). */
export class Proposals {
  private readonly byLink = new Map<string, Proposed>();

  add(link: Link, reason: Reason): void {
    const key = `${link.concept} ${linkKey(link)}`;
    const proposed = this.byLink.get(key) ?? { link, strength: 0, reasons: [] };
    proposed.reasons.push(reason);
    proposed.strength = 1 - (1 - proposed.strength) * (1 - reason.weight);
    this.byLink.set(key, proposed);
  }

  /** Strongest first. Of a link and its reverse, only the stronger is kept. */
  ranked(least: number): Proposed[] {
    const seen = new Set<string>();
    return [...this.byLink.values()]
      .filter(({ strength }) => strength >= least)
      .sort((a, b) => b.strength - a.strength)
      .filter(({ link }) => !seen.has(linkKey(link)) && seen.add(linkKey(link)));
  }
}

/** Rises from 0 toward 1 with the number of documents, and is a half at `half`. */
export const support = (documents: number, half: number): number => documents / (documents + half);

export const inDocuments = (count: number): string =>
  `${count.toLocaleString('en')} document${count === 1 ? '' : 's'}`;
