import type { Project } from '../../project/project';

/** The project's stop list or, for a saved run, the one that it was made with. */
export const stopListOf = (project: Project, run?: number): string[] =>
  run === undefined ? ((project.settings.get('stop-list') ?? []) as string[]) : project.runs.stopList(run);

/** Every term that a selection leaves out: its own blocked terms, and the stop list. */
export const blockedTerms = (
  project: Project,
  { blocked }: { blocked: string[] },
  run?: number,
): string[] => [...blocked, ...stopListOf(project, run)];
