import { InvalidArgumentError } from 'commander';
import { Failure } from '../contract/jobs';
import type { ModelSummary } from '../contract/models';
import { quoteList } from '../workbench/wording';
import { wrongCall } from './exit-codes';
import type { Session } from './session';
import { named } from './vocabulary/source';

export type MethodOptions = Record<string, unknown>;

/** For `--option NAME=VALUE`. A value is a number, true or false where it looks like one. */
export function collectOption(written: string, earlier: MethodOptions = {}): MethodOptions {
  const equals = written.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write NAME=VALUE, such as trees=200.');
  const text = written.slice(equals + 1).trim();
  const isNumber = text !== '' && Number.isFinite(Number(text));
  const value = isNumber ? Number(text) : /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
  return { ...earlier, [written.slice(0, equals).trim()]: value };
}

export function requireMethod(choices: { id: string }[], method: string): void {
  const ids = choices.map(({ id }) => id);
  if (!ids.includes(method))
    throw wrongCall(`--method cannot be “${method}” here. Choose from ${ids.join(', ')}.`);
}

export async function findModel(session: Session, name: string): Promise<ModelSummary> {
  const all = await session.call('models.list', {});
  const model = named(all, name.trim());
  if (model) return model;
  const known = all.length > 0 ? `It has ${quoteList(all.map((each) => each.name))}.` : 'Train one first.';
  throw new Failure({ kind: 'input', message: `The project has no model named “${name}”. ${known}` });
}

export async function findSubjectModel(
  session: Session,
  name: string,
): Promise<ModelSummary & { vocabulary: number }> {
  const { vocabulary, ...model } = await findModel(session, name);
  if (vocabulary === null)
    throw wrongCall(`“${model.name}” finds keyphrases, not subjects. Use it with extract.`);
  return { ...model, vocabulary };
}
