import { MOST_STOP_TERMS } from '../../contract/curation';
import { InputError } from '../../core/errors';
import type { Project } from '../../project/project';
import { counted, formatNumber, quoteList } from '../wording';
import type { SmallChange } from './corpus-writer';

/** The project's stop list or, for a saved run, the one that it was made with. */
export const stopListOf = (project: Project, run?: number): string[] =>
  run === undefined ? ((project.settings.get('stop-list') ?? []) as string[]) : project.runs.stopList(run);

/** Every term that a selection leaves out: its own blocked terms, and the stop list. */
export const blockedTerms = (
  project: Project,
  { blocked }: { blocked: string[] },
  run?: number,
): string[] => [...blocked, ...stopListOf(project, run)];

export function planStopList(project: Project, written: string[]): SmallChange {
  const before = stopListOf(project);
  // Letter case is kept apart, since “AIDS” is not “aids”.
  const after = [...new Set(written.map((term) => term.normalize().replace(/\s+/g, ' ').trim()))].filter(
    Boolean,
  );
  if (after.length > MOST_STOP_TERMS)
    throw new InputError(
      `A stop list holds up to ${counted(MOST_STOP_TERMS, 'term')}, and this one has ${formatNumber(after.length)}.`,
    );
  const added = [...new Set(after).difference(new Set(before))];
  const onlyAdds = added.length > 0 && after.length === before.length + added.length;
  return {
    description: onlyAdds ? `Add ${quoteList(added, 2)} to the stop list` : 'Edit the stop list',
    corpus: null,
    step: { store: 'stop-list', before, after },
  };
}
