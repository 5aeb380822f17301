import type { Progress } from '../../progress';
import type { Editor } from '../editor';
import type { Term } from '../terms';
import { countOf, tracked, type Warn } from './steps';

/** The nearest concepts along `next` that are not passed over. */
function nearestKept(start: Term, next: (uri: Term) => Term[], isPassedOver: (uri: Term) => boolean): Term[] {
  const reached = new Set(next(start));
  for (const uri of reached) if (isPassedOver(uri)) for (const further of next(uri)) reached.add(further);
  return [...reached].filter((uri) => uri !== start && !isPassedOver(uri));
}

/** Removes the concepts and every link to them. Their children go under the nearest ancestors that stay. */
export function leaveOut(editor: Editor, gone: Set<Term>, warn: Warn, progress: Progress): void {
  if (gone.size === 0) return;
  const doomed = [...gone];
  const kept = (next: (uri: Term) => Term[]): Term[] =>
    [...new Set(doomed.flatMap(next))].filter((uri) => !gone.has(uri));
  const children = kept((uri) => editor.narrower(uri));
  const replaced = kept((uri) => editor.predecessors(uri));
  const adoptions = kept((uri) => editor.broader(uri)).flatMap((parent) => {
    progress(0);
    const own = new Set(editor.narrower(parent));
    return nearestKept(
      parent,
      (uri) => editor.narrower(uri),
      (uri) => gone.has(uri),
    )
      .filter((child) => !own.has(child))
      .map((child) => ({ child, parent }));
  });

  for (const collection of editor.collections()) {
    const members = editor.members(collection);
    const staying = members.filter((member) => !gone.has(member));
    if (staying.length < members.length) editor.setMembers(collection, staying);
  }
  for (const concept of tracked(doomed, progress)) {
    for (const label of editor.labels(concept)) editor.removeLabel(concept, label);
    editor.erase(concept);
  }
  for (const { child, parent } of adoptions) editor.link(child, 'broader', parent);
  for (const { child, parent } of adoptions) {
    progress(1);
    const others = editor.broader(child).filter((other) => other !== parent);
    const isImplied = others.some((other) => {
      const above = editor.ancestors(other);
      return above.has(parent) && !above.has(child);
    });
    if (isImplied) editor.unlink(child, 'broader', parent);
  }

  const moved =
    children.length > 0
      ? `, and ${countOf(children.length, 'narrower concept', 'narrower concepts')} moved up`
      : '';
  warn(`${countOf(gone.size, 'candidate was', 'candidates were')} left out${moved}.`);
  if (replaced.length > 0)
    warn(
      `${countOf(replaced.length, 'deprecated concept', 'deprecated concepts')} lost a successor that is still a candidate.`,
    );
}
