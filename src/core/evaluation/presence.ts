import { mean, ratio, sum } from './measures';

export interface Presence {
  /** The share of all gold that is in its document (IDP), and the share that is not (ODP). */
  idp: number;
  odp: number;
  /** IDP over ODP. Null where no gold is absent. */
  rio: number | null;
  /** The best mean scores at k that phrases taken from the text could reach. */
  ceiling: { recall: number; f1: number };
}

/** From each document's number of gold phrases, and the number of those that its text has. */
export function presenceOf(documents: readonly { gold: number; present: number }[], k: number): Presence {
  const all = sum(documents.map(({ gold }) => gold));
  const found = sum(documents.map(({ present }) => present));
  return {
    idp: ratio(found, all),
    odp: ratio(all - found, all),
    rio: found < all ? found / (all - found) : null,
    ceiling: {
      recall: mean(documents.map(({ gold, present }) => ratio(Math.min(k, present), gold))),
      f1: mean(documents.map(({ gold, present }) => ratio(2 * Math.min(k, present), k + gold))),
    },
  };
}
