import { z } from 'zod';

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

const shown = z.object({ vocabulary: z.int(), language: z.string() });

export const checkInputs = {
  'checks.summary': shown,
  'checks.all': shown,
};

export interface CheckOutputs {
  /** The first call after a change runs the checks, with progress. */
  'checks.summary': CheckSummary;
  /** In the order of the summary, and then of the vocabulary's statements. */
  'checks.all': ReportedFinding[];
}
