import {
  OUTCOMES,
  type FileOutcome,
  type ImportProblem,
  type ImportReport,
  type Outcome,
} from '../../contract/importing';
import type { Origin } from '../../core/record';

const MOST_PROBLEMS = 1000;
const MOST_FILES = 10_000;

interface FileTally extends Omit<FileOutcome, 'outcome'> {
  failure?: Outcome;
  isJoined?: boolean;
}

function outcomeOf({ added, unchanged, failure, isJoined }: FileTally): Outcome {
  if (failure) return added + unchanged > 0 ? 'partly-read' : failure;
  if (isJoined) return 'joined';
  return added === 0 && unchanged > 0 ? 'duplicate' : 'read';
}

/** What has become of each file of an import. */
export class ImportTally {
  added = 0;
  unchanged = 0;
  errors = 0;
  private readonly problems: ImportProblem[] = [];
  private readonly files = new Map<string, FileTally>();

  count(as: 'added' | 'unchanged', { file, format, attachment }: Partial<Origin> & { file: string }): void {
    this[as]++;
    const tally = this.tallyOf(file);
    tally[as]++;
    tally.format = format ?? null;
    if (attachment) Object.assign(this.tallyOf(attachment), { format: 'PDF', isJoined: true });
  }

  note(problem: ImportProblem): void {
    const { severity, cause, file } = problem;
    if (severity === 'error') this.errors++;
    if (severity === 'error' || cause) this.tallyOf(file).failure ??= cause ?? 'unreadable';
    const { problems } = this;
    if (problems.length < MOST_PROBLEMS) problems.push(problem);
    else if (severity === 'error') {
      // A flood of warnings must not hide an error.
      const warning = problems.findLastIndex((other) => other.severity === 'warning');
      if (warning >= 0) problems[warning] = problem;
    }
  }

  report(corpus: string, cancelled: boolean): ImportReport {
    const { added, unchanged, errors, problems } = this;
    const groups = Map.groupBy(this.files.values(), outcomeOf);
    const outcomes = Object.fromEntries([...groups].map(([outcome, { length }]) => [outcome, length]));
    const files = OUTCOMES.flatMap((outcome) =>
      (groups.get(outcome) ?? [])
        .slice(0, MOST_FILES)
        .map(({ file, format, added, unchanged }) => ({ file, outcome, format, added, unchanged })),
    );
    return { corpus, added, unchanged, cancelled, errors, problems, outcomes, files };
  }

  private tallyOf(file: string): FileTally {
    let tally = this.files.get(file);
    if (!tally) this.files.set(file, (tally = { file, format: null, added: 0, unchanged: 0 }));
    return tally;
  }
}
