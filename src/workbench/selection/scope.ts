import { hash } from 'node:crypto';
import { criteriaOf, isNarrowed } from '../../contract/narrowing';
import type { SelectionSettings, SelectionSource } from '../../contract/selection';
import { InputError } from '../../core/errors';
import type { Project } from '../../project/project';
import type { RunDocuments } from '../../project/runs';
import { describeConditions, someDocumentsOf } from '../corpora/document-sets';

/** The documents that a selection is about. The context has none of the target's. */
export interface Scope extends RunDocuments {
  /** The same for the same documents, until one is changed. */
  digest: string;
}

let latest: { key: string; scope: Scope } | undefined;

export function resolveSource(
  project: Project,
  source: SelectionSource,
): { settings: SelectionSettings; scope: Scope } {
  const settings =
    'run' in source ? project.runs.heading<SelectionSettings>(source.run).settings : source.settings;
  const revision = project.corpora.revision();
  const key = JSON.stringify(['run' in source ? source.run : [settings.target, settings.context], revision]);
  if (latest?.key !== key) {
    const { target, context } =
      'run' in source ? project.runs.documents(source.run) : findDocuments(project, settings);
    const digest = hash('sha1', Int32Array.from([revision.edits, ...target, -1, ...context]));
    latest = { key, scope: { target, context, digest } };
  }
  return { settings, scope: latest.scope };
}

function findDocuments(project: Project, settings: SelectionSettings): RunDocuments {
  const target = someDocumentsOf(project, settings.target, 'target');
  if (settings.context.kind === 'general' || settings.context.kind === 'frequencies')
    return { target, context: [] };

  const set = { corpus: settings.target.corpus, ...settings.context };
  const inTarget = new Set(target);
  const context = someDocumentsOf(project, set, 'context').filter((number) => !inTarget.has(number));
  if (context.length === 0 && isNarrowed(set)) {
    throw new InputError(
      `The context is empty: every document that matches ${describeConditions(criteriaOf(set))} is in the target. ` +
        'Widen the context, or narrow the target.',
    );
  }
  return { target, context };
}
