import type { Progress } from '../../progress';
import type { Editor } from '../editor';
import { DCT, PREFIXES, XSD } from '../namespaces';
import { isLiteral, textOf, typedLiteral, type Term } from '../terms';
import { tracked } from './steps';

/** Times in ISO 8601. None is the present, so the same project always gives the same file. */
export interface Dates {
  /** When each resource was last edited. */
  edited: Map<Term, string>;
  /** When a new edition last brought a resource a date of its own. */
  dated: Map<Term, string>;
  /** When the vocabulary came into the project. */
  created: string;
}

const DAY = /^\d{4}-\d\d-\d\d/;

/** Dates what was edited, and every scheme. The first scheme answers for the whole vocabulary. */
export function markModified(
  editor: Editor,
  members: Term[],
  schemes: Term[],
  { edited, dated, created }: Dates,
  progress: Progress,
): void {
  const { graph } = editor;
  const stamp = (resource: Term, time: string | undefined): void => {
    if (!time || time <= (dated.get(resource) ?? '')) return;
    editor.clear(resource, DCT.modified);
    graph.add(resource, DCT.modified, typedLiteral(time.replace(/\.\d+/, ''), `${PREFIXES.xsd}dateTime`));
  };
  const lastEdits = new Map<Term, string>();
  const lastDays = new Map<Term, string>();
  const raise = (times: Map<Term, string>, scheme: Term, time: string | undefined): void => {
    if (time && time > (times.get(scheme) ?? '')) times.set(scheme, time);
  };

  for (const member of tracked(members, progress)) {
    const time = edited.get(member);
    stamp(member, time);
    const days = graph.objects(member, DCT.modified).filter(isLiteral);
    for (const scheme of days.length > 0 ? editor.schemesOf(member) : []) {
      raise(lastEdits, scheme, time);
      for (const day of days) raise(lastDays, scheme, DAY.exec(textOf(day))?.[0]);
    }
  }
  for (const time of edited.values()) raise(lastEdits, schemes[0], time);
  for (const scheme of schemes) {
    raise(lastEdits, scheme, edited.get(scheme));
    stamp(scheme, lastEdits.get(scheme));
    if (graph.objects(scheme, DCT.modified).length === 0)
      graph.add(scheme, DCT.modified, typedLiteral(lastDays.get(scheme) ?? created.slice(0, 10), XSD.date));
  }
}
