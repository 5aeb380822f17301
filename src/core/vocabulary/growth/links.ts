import { newFault } from '../checks/guard';
import { Editor } from '../editor';
import { addParent } from '../edits/hierarchy';
import { merge } from '../edits/succession';
import { sameText, type Mapping, type Thesaurus } from '../thesaurus';
import type { Link } from './proposal';

export const isMapping = ({ type }: Link): boolean => type.endsWith('Match');

export function makeLink(editor: Editor, link: Link): void {
  if (link.type === 'altLabel')
    return editor.addLabel(link.concept, { role: 'altLabel', text: link.text, language: link.language });
  const { type, concept, target } = link;
  if (type === 'merge') return merge(editor, concept, target);
  if (type !== 'broader' && type !== 'narrower') return editor.link(concept, type, target);
  const [child, parent] = type === 'broader' ? [concept, target] : [target, concept];
  // A nearer parent takes the place of one that it leads to.
  const above = editor.ancestors(parent);
  for (const old of editor.broader(child)) if (above.has(old)) editor.unlink(child, 'broader', old);
  addParent(editor, child, parent);
}

/** How the vocabulary joins a link's two ends, if it does so in any way. */
export function howJoined(thesaurus: Thesaurus, link: Link): Link['type'] | Mapping['type'] | null {
  const { concept } = link;
  if (link.type === 'altLabel')
    return thesaurus.labels(concept).some((label) => sameText(label, link)) ? 'altLabel' : null;
  const { target } = link;
  if (isMapping(link)) return thesaurus.mappings(concept).find((one) => one.target === target)?.type ?? null;
  if (thesaurus.successors(concept).includes(target) || thesaurus.successors(target).includes(concept))
    return 'merge';
  if (thesaurus.broader(concept).includes(target)) return 'broader';
  if (thesaurus.broader(target).includes(concept)) return 'narrower';
  return thesaurus.related(concept).includes(target) ? 'related' : null;
}

/** Why a link that is not there should not be made, if there is a reason. */
export function obstacleTo(thesaurus: Thesaurus, link: Link): string | null {
  const ends = link.type === 'altLabel' || isMapping(link) ? [link.concept] : [link.concept, link.target];
  if (ends.some((uri) => !thesaurus.isConcept(uri) || thesaurus.status(uri) === 'deprecated'))
    return 'No longer a concept';
  if (ends.length === 2 && ends.some((uri, i) => thesaurus.ancestors(uri).has(ends[1 - i])))
    return 'In the hierarchy already';
  let tokens = 0;
  const trial = new Editor(thesaurus.graph, { namespace: 'urn:trial:', token: () => String(tokens++) });
  makeLink(trial, link);
  return newFault(thesaurus, trial, trial.graph.change()) ? 'Clashes with another link' : null;
}
