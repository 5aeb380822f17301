export interface JobProgress {
  /** What is happening, in plain words: "Counting terms". */
  stage: string;
  /** The share of this stage that is done, from 0 to 1. */
  done: number;
  /** Such as "12,400 documents". */
  detail?: string;
}

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (progress: JobProgress) => void;
}

/**
 * `usage` is a wrong call, `input` is work that the data or files do not allow, `damaged` is a project file that
 * needs a backup in its place, and `internal` is our fault.
 */
export type FailureKind = 'usage' | 'input' | 'damaged' | 'cancelled' | 'internal';

/** An error as plain data, which survives the trip between threads and processes. */
export interface FailureData {
  kind: FailureKind;
  message: string;
}

export type Outcome<Value> = { value: Value } | { failure: FailureData };

export class Failure extends Error implements FailureData {
  override name = 'Failure';
  readonly kind: FailureKind;

  constructor({ kind, message }: FailureData) {
    super(message);
    this.kind = kind;
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ('failure' in outcome) throw new Failure(outcome.failure);
  return outcome.value;
}
