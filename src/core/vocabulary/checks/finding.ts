import { InputError } from '../../errors';
import type { Term } from '../terms';
import type { Label } from '../thesaurus';

/** Named as the SKOS Reference numbers its statements. */
export const ERRORS = ['S9', 'S13', 'S14', 'S27', 'S37', 'S46', 'S48', 'S52', 'S58'] as const;

const WARNINGS = [
  'cycle',
  'self-link',
  'redundant-parent',
  'related-siblings',
  'orphan',
  'cut-off-cluster',
  'no-top-concept',
  'top-with-parent',
  'missing-label',
  'empty-label',
  'untagged-label',
  'untidy-label',
  'shared-label',
  'missing-language',
  'no-note',
  'repeated-notation',
  'link-to-missing',
  'link-to-deprecated',
  'mapping-in-scheme',
  'mapping-as-text',
  'invented-term',
  'invalid-iri',
] as const;

export const CHECK_IDS = [...ERRORS, ...WARNINGS];
export type CheckId = (typeof CHECK_IDS)[number];

export function checkNamed(name: string): CheckId {
  const check = CHECK_IDS.find((id) => id === name);
  if (!check) throw new InputError(`There is no check called “${name}”.`);
  return check;
}

export const severityOf = (check: CheckId): 'error' | 'warning' =>
  (ERRORS as readonly string[]).includes(check) ? 'error' : 'warning';

/** One fault, without words: those are made only for the findings that someone reads. */
export interface Finding {
  check: CheckId;
  /** The first is the one to open. */
  resources: Term[];
  /** Tells apart a check's findings about the same resources: a language, a literal or a predicate. */
  detail?: string;
  labels?: Label[];
  /** Other terms that the message or the fix needs. */
  terms?: Term[];
}

/** The same for the same fault, in any revision. */
export const keyOf = ({ check, resources, detail = '' }: Finding): string =>
  JSON.stringify([check, detail, ...resources.slice(0, 2).sort()]);
