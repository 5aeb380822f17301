import type { Link, LinkStanding } from '../../../contract/growth';
import { InputError } from '../../../core/errors';
import { howJoined, isMapping, makeLink, obstacleTo } from '../../../core/vocabulary/growth/links';
import { linkKey } from '../../../core/vocabulary/growth/proposal';
import type { Thesaurus } from '../../../core/vocabulary/thesaurus';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { counted } from '../../wording';
import { openVocabulary } from '../open-vocabulary';
import { editorFor, planEdit, type Plan } from '../plan';
import { findMappings } from './proposals';
import { RECORD } from './records';

export function readLinks({ vocabulary, links }: Parsed<'growth.links'>, task: TaskContext): LinkStanding[] {
  const { thesaurus } = openVocabulary(task, vocabulary);
  const dismissed = new Set(task.project.vocabularyRecords.keys(vocabulary, RECORD.dismissal));
  return links.map((link) => {
    const joined = howJoined(thesaurus, link);
    if (joined)
      return { state: 'accepted', note: joined === link.type ? '' : joined.replace('Match', ' match') };
    if (dismissed.has(linkKey(link))) return { state: 'dismissed', note: '' };
    const obstacle = obstacleTo(thesaurus, link);
    return { state: obstacle ? 'moot' : 'open', note: obstacle ?? '' };
  });
}

function inWords(thesaurus: Thesaurus, link: Link, language: string): string {
  const concept = `“${thesaurus.name(link.concept, language)}”`;
  if (link.type === 'altLabel') return `add the label “${link.text}” to ${concept}`;
  const target = `“${thesaurus.name(link.target, language)}”`;
  return {
    broader: `put ${concept} under ${target}`,
    narrower: `put ${target} under ${concept}`,
    related: `relate ${concept} to ${target}`,
    merge: `merge ${concept} into ${target}`,
    exactMatch: `map ${concept} exactly to ${link.target}`,
    closeMatch: `map ${concept} closely to ${link.target}`,
  }[link.type];
}

export function planJudgement(
  { vocabulary, language, link, verdict }: Parsed<'growth.judge'>,
  task: TaskContext,
): Plan {
  const open = openVocabulary(task, vocabulary);
  const editor = editorFor(open);
  const words = inWords(editor, link, language);
  if (howJoined(editor, link))
    throw new InputError('It has been accepted. Undo that, or change it in Concepts.');
  if (verdict === 'accepted') {
    const ends = link.type === 'altLabel' || isMapping(link) ? [link.concept] : [link.concept, link.target];
    const gone = ends.find((uri) => !editor.isConcept(uri) || editor.status(uri) === 'deprecated');
    if (gone) throw new InputError(`“${editor.name(gone, language)}” is no longer a current concept.`);
    if (link.type !== 'altLabel' && link.target === link.concept)
      throw new InputError('A concept cannot be linked to itself.');
    // Keys can outrun the list, which has not yet shown what the last acceptance made needless.
    const [lower, upper] = link.type === 'narrower' ? ends.toReversed() : ends;
    if ((link.type === 'broader' || link.type === 'narrower') && editor.ancestors(lower).has(upper))
      throw new InputError('It is in the hierarchy already, by way of a nearer concept.');
    makeLink(editor, link);
  }
  const description = {
    accepted: words[0].toUpperCase() + words.slice(1),
    dismissed: `Dismiss the proposal to ${words}`,
    open: `Bring back the proposal to ${words}`,
  }[verdict];
  const records = [{ kind: RECORD.dismissal, key: linkKey(link), value: verdict === 'dismissed' || null }];
  return planEdit(open, editor, language, { description, records, focus: link.concept });
}

export function planSureMappings(
  { vocabulary, language, other }: Parsed<'growth.mapSure'>,
  task: TaskContext,
): { plan: Plan; mapped: number } {
  const { sure, sides } = findMappings({ of: vocabulary, other, language, withDismissed: false }, task);
  const editor = editorFor(sides[0]);
  for (const { link } of sure) makeLink(editor, link);
  const description = `Map ${counted(sure.length, 'concept')} exactly to “${sides[1].settings.name}”`;
  return { plan: planEdit(sides[0], editor, language, { description }), mapped: sure.length };
}
