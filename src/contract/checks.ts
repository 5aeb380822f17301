import { z } from 'zod';
import { page } from './conventions';
import type { Difference, EditResult, Page } from './vocabulary';

export type Severity = 'error' | 'warning';

export interface CheckCount {
  /** Such as `S14` or `cycle`. */
  check: string;
  severity: Severity;
  title: string;
  explanation: string;
  count: number;
}

export interface CheckSummary {
  errors: number;
  warnings: number;
  /** Every check, passed or not, errors first. */
  checks: CheckCount[];
}

export interface ReportedFinding {
  check: string;
  severity: Severity;
  /** URIs. The first is the one that it is mainly about. */
  resources: string[];
  message: string;
}

export interface FindingRow {
  /** The same for the same fault, in any revision. */
  key: string;
  message: string;
  /** The first few of its resources that the editor can show. */
  places: { uri: string; label: string }[];
  canFix: boolean;
}

export interface FixPreview {
  difference: Difference;
  /** How many findings it mends, and how many of those asked for it leaves. */
  fixed: number;
  left: number;
}

const shown = z.object({ vocabulary: z.int(), language: z.string() });
const ofCheck = shown.extend({ check: z.string() });
/** One finding by its key or, with null, all of the check's. */
const toFix = ofCheck.extend({ finding: z.string().nullable() });
/** `fix` is a place in the answer of `checks.fixes`. */
const chosen = toFix.extend({ fix: z.int().min(0) });

export const checkInputs = {
  'checks.summary': shown,
  'checks.all': shown,
  'checks.findings': ofCheck.extend(page),
  'checks.fixes': toFix,
  'checks.preview': chosen,
  'checks.fix': chosen,
};

export interface CheckOutputs {
  /** The first call after a change runs the checks, with progress. */
  'checks.summary': CheckSummary;
  /** In the order of the summary, and then of the vocabulary's statements. */
  'checks.all': ReportedFinding[];
  'checks.findings': Page<FindingRow>;
  /** The titles of the fixes on offer, the likeliest first. */
  'checks.fixes': string[];
  'checks.preview': FixPreview;
  /** One step in the history, however many findings it mends. */
  'checks.fix': EditResult;
}
