import type { Generator } from '../../core/meaning/generator';
import type { TaskContext } from '../task-context';
import { requireModel, type ModelChoice } from './store';

/** Fails with a message that says what to install. It loads nothing, and serves for this task alone. */
export function requireGenerator(task: Pick<TaskContext, 'ask'>, choice: ModelChoice = {}): Generator {
  const model = requireModel('generation', choice);
  return { answer: (question) => task.ask('answerQuestion', { model, question }) };
}
