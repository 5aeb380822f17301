import type { CorpusStep } from '../../project/journal';
import type { Project } from '../../project/project';

/** Does a step or reverses it. */
export function applyStep(project: Project, step: CorpusStep, side: 'before' | 'after'): void {
  const { corpora, settings } = project;
  if (step.store === 'stop-list') return settings.set('stop-list', step[side]);
  if (step.store === 'distinct')
    return corpora.replaceDistinctRecords(
      step.corpus,
      step[side === 'after' ? 'before' : 'after'],
      step[side],
    );

  const { name: wanted, description } = step[side];
  const old = corpora.nameOf(step.corpus);
  const name = wanted === null ? null : freeName(project, step.corpus, wanted);
  corpora.describe(step.corpus, name, description);
  if (old !== null && name !== null && old !== name) followRename(project, old, name);
}

/** An import may have taken a name since it was given up. */
function freeName({ corpora }: Project, corpus: number, wanted: string): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${wanted.slice(0, 190)} (${copy})`;
    if ((corpora.find(name)?.id ?? corpus) === corpus) return name;
  }
}

/** Drafts, saved runs and models name a corpus as `corpus`, at any depth. */
function followRename({ models, runs, settings }: Project, from: string, to: string): void {
  const rename = (json: string): string =>
    JSON.stringify(JSON.parse(json), (key, value) =>
      key === 'corpus' && typeof value === 'string' && value.toLowerCase() === from.toLowerCase()
        ? to
        : value,
    );
  settings.rewrite(rename);
  runs.rewriteSettings(rename);
  models.rewriteDescriptions(rename);
}
