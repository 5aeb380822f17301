import type { Highlight } from '../../contract/documents';
import type { Setting } from '../../core/indexing/method';
import { finderFor } from '../../core/indexing/subject-finder';
import type { Term } from '../../core/vocabulary/terms';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import { readTitled } from '../indexing/setting';
import { highlightAt, locate } from '../selection/locate';

type Evidence = Map<Term, Highlight[]>;

/** The document at the desk, the one before and the one after. */
const MOST_KEPT = 3;
const kept = new WeakMap<Setting, Map<string, Evidence>>();

/** Where a document names each concept. It is kept, since the sheet is read again after every key. */
export function evidenceIn(project: Project, setting: Setting, brief: DocumentBrief): Evidence {
  const recent = kept.get(setting) ?? new Map<string, Evidence>();
  kept.set(setting, recent);
  const key = `${brief.number} ${project.corpora.revision().edits}`;
  const evidence = recent.get(key) ?? findEvidence(project, setting, brief);
  recent.delete(key);
  recent.set(key, evidence);
  for (const oldest of recent.keys()) if (recent.size > MOST_KEPT) recent.delete(oldest);
  return evidence;
}

function findEvidence(project: Project, setting: Setting, brief: DocumentBrief): Evidence {
  const located = locate(project, brief.number);
  const mentions = finderFor(setting).find(readTitled(project, [brief])[0]);
  return new Map(
    Array.from(
      Map.groupBy(mentions, ({ id }) => id),
      ([id, own]) => [setting.subjects.uris[id], own.map(({ from, to }) => highlightAt(located, from, to))],
    ),
  );
}
