import { InvalidArgumentError } from 'commander';
import { Failure } from '../contract/jobs';
import type { ModelSummary } from '../contract/models';
import { quoteList } from '../workbench/wording';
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

export async function findModel(session: Session, name: string): Promise<ModelSummary> {
  const all = await session.call('models.list', {});
  const model = named(all, name.trim());
  if (model) return model;
  const known = all.length > 0 ? `It has ${quoteList(all.map((each) => each.name))}.` : 'Train one first.';
  throw new Failure({ kind: 'input', message: `The project has no model named “${name}”. ${known}` });
}
