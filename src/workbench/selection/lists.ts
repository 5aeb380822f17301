import { statSync } from 'node:fs';
import type { ListKind, ListSource } from '../../contract/selection';
import type { Frequency } from '../../core/candidates/frequency-list';
import { readFrequencyList, readTermList } from '../../formats/term-lists';
import type { Project } from '../../project/project';

export async function readList({
  path,
  kind,
}: {
  path: string;
  kind: ListKind;
}): Promise<{ entries: number; json: string }> {
  const entries = await (kind === 'terms' ? readTermList(path) : readFrequencyList(path));
  return { entries: entries.length, json: JSON.stringify(entries) };
}

export async function termsOf(project: Project, list: ListSource): Promise<string[]> {
  return 'id' in list ? project.lists.entries(list.id, 'terms') : readTermList(list.file);
}

export async function frequenciesOf(project: Project, list: ListSource): Promise<Frequency[]> {
  return 'id' in list ? project.lists.entries(list.id, 'frequencies') : readFrequencyList(list.file);
}

/** Changes whenever the list's entries may have. */
export function editionOf(list: ListSource): string {
  return 'id' in list
    ? String(list.id)
    : `${list.file} ${statSync(list.file, { throwIfNoEntry: false })?.mtimeMs}`;
}
