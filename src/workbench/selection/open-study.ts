import type { SelectionSettings, SelectionSource } from '../../contract/selection';
import { chooseUnit, type Unit } from '../../core/candidates/cooccurrence';
import { generalLanguage } from '../../core/candidates/frequency-list';
import { InputError } from '../../core/errors';
import { blockedTerms } from '../curation/stop-list';
import type { TaskContext } from '../task-context';
import { counted } from '../wording';
import { againstList, countScope } from './count-scope';
import { editionOf } from './lists';
import { resolveSource, type Scope } from './scope';
import { Study } from './study';

/** Enough for a live selection, the same with a pin that needed its own count, and a saved run. */
const MOST_STUDIES = 3;

/** Least recently used first. */
const studies = new Map<string, Study>();
/** A study that has no context, and the same against general language. */
const general = new WeakMap<Study, Study>();

export interface OpenStudy {
  study: Study;
  settings: SelectionSettings;
  unit: Unit;
  /** By the settings or by the stop list. */
  blocked: Set<number>;
  /** Those that only the stop list blocks. */
  stopped: Set<number>;
}

/**
 * The counts behind some settings or a saved run, from the cache where they are in it. A target without
 * a context is set against general language, unless it `mayStandAlone`.
 */
export async function openStudy(
  source: SelectionSource,
  task: TaskContext,
  mayStandAlone: boolean = false,
): Promise<OpenStudy> {
  const { settings, scope } = resolveSource(task.project, source);
  const plain = await cachedStudy(scope, settings, [], task);
  // A pinned term need not be a candidate, and then the text is divided again with it.
  const required = settings.pinned.filter((text) => plain.finder.find(text).length === 0);
  const found = required.length === 0 ? plain : await cachedStudy(scope, settings, required, task);
  const isAlone = found.counts.context.kind === 'documents' && scope.context.length === 0;
  const study = isAlone && !mayStandAlone ? await againstGeneralLanguage(found) : found;
  for (const held of studies.values())
    for (const other of [held, general.get(held)]) if (other !== study) other?.forgetField();

  const { candidates, minDf } = study.counts;
  if (candidates.terms.length === 0) {
    const what = settings.sources.length === 0 ? 'No entry of the candidate list' : 'No candidate term';
    const where = minDf > 1 ? `${counted(minDf, 'document')} or more of the target` : 'the target';
    const advice =
      minDf > 1
        ? 'Widen the target, or allow terms in fewer documents (in Settings, or with --min-df).'
        : 'Widen the target.';
    throw new InputError(`${what} occurs in ${where}. ${advice}`);
  }
  const named = (texts: string[]): Set<number> => new Set(texts.flatMap((text) => study.finder.find(text)));
  const blocked = named(blockedTerms(task.project, settings, 'run' in source ? source.run : undefined));
  const stopped = blocked.difference(named(settings.blocked));
  return { study, settings, blocked, stopped, unit: settings.unit ?? chooseUnit(candidates.target) };
}

async function againstGeneralLanguage(alone: Study): Promise<Study> {
  const study =
    general.get(alone) ?? new Study(againstList(alone.counts, 'general', await generalLanguage()));
  general.set(alone, study);
  return study;
}

async function cachedStudy(
  scope: Scope,
  settings: SelectionSettings,
  required: string[],
  task: TaskContext,
): Promise<Study> {
  const { sources, candidates, context, minDf } = settings;
  const lists = [
    candidates && editionOf(candidates),
    context.kind === 'frequencies' && editionOf(context.list),
  ];
  const key = JSON.stringify([scope.digest, sources.toSorted(), lists, minDf, required]);
  let study = studies.get(key);
  studies.delete(key);
  if (!study) {
    for (const oldest of [...studies.keys()].slice(0, 1 - MOST_STUDIES)) studies.delete(oldest);
    study = new Study(await countScope(scope, settings, required, task));
  }
  studies.set(key, study);
  return study;
}
