import { runChecks, type Findings } from '../../../core/vocabulary/checks/run';
import type { TaskContext } from '../../task-context';
import { openVocabulary, type OpenVocabulary } from '../open-vocabulary';

/** How long a turn keeps the editor's thread from the tree and the form. */
const TURN_MS = 30;

interface Run {
  revision: number;
  steps: Generator<number, Findings>;
  findings?: Findings;
}

const runs = new WeakMap<OpenVocabulary, Run>();

/** A task's answer, or the share of the checks that is done so far. */
export type Turn<Answer> = { answer: Answer } | { done: number };

/** Makes a task that takes the checks a turn further, and answers once they are done for the latest revision. */
export function onceChecked<Input extends { vocabulary: number }, Answer>(
  answer: (input: Input, findings: Findings, open: OpenVocabulary, task: TaskContext) => Answer,
): (input: Input, task: TaskContext) => Turn<Answer> {
  return (input, task) => {
    const open = openVocabulary(task, input.vocabulary);
    const kept = runs.get(open);
    const run: Run =
      kept?.revision === open.revision ? kept : { revision: open.revision, steps: runChecks(open.thesaurus) };
    // A run that throws is not kept.
    runs.delete(open);
    let done = 0;
    for (const end = performance.now() + TURN_MS; !run.findings && performance.now() < end;) {
      const step = run.steps.next();
      if (step.done) run.findings = step.value;
      else done = step.value;
    }
    runs.set(open, run);
    return run.findings ? { answer: answer(input, run.findings, open, task) } : { done };
  };
}
