import type { Edit } from '../../contract/edits';
import { InputError } from '../../core/errors';
import type { Editor } from '../../core/vocabulary/editor';
import { addParent, move, removeParent, settle } from '../../core/vocabulary/edits/hierarchy';
import { changeLabel, replaceInLabels, requireLabel } from '../../core/vocabulary/edits/labels';
import {
  createConcept,
  createGroup,
  deleteResource,
  setOrdered,
} from '../../core/vocabulary/edits/resources';
import { deprecate, merge, split } from '../../core/vocabulary/edits/succession';
import { setValue } from '../../core/vocabulary/edits/values';
import { otherStatements } from '../../core/vocabulary/facts';
import { orderFor } from '../../core/vocabulary/ordering';
import { isLiteral, type Term } from '../../core/vocabulary/terms';
import type { ResourceKind } from '../../core/vocabulary/thesaurus';

export interface Editing {
  editor: Editor;
  /** For the names in messages. */
  language: string;
  /** Where a new concept goes that has no parent. */
  mainScheme: Term | null;
}

type Of<Type extends Edit['type']> = Extract<Edit, { type: Type }>;

const ANY: ResourceKind[] = ['concept', 'collection', 'scheme'];

/** Makes an edit on the editor's draft, and gives the URIs of what it made. Integrity is checked afterwards. */
export function applyEdit(editing: Editing, edit: Edit): Term[] {
  if (edit.type === 'create') return [create(editing, edit)];
  if (edit.type === 'split') return splitConcept(editing, edit);
  change(editing, edit);
  return [];
}

function change(editing: Editing, edit: Exclude<Edit, Of<'create' | 'split'>>): void {
  const { editor } = editing;
  const held = (uri: Term, kinds: ResourceKind[] = ANY): Term => requireKind(editing, uri, kinds);
  const current = (uri: Term): Term => requireCurrent(editing, uri);
  const all = (uris: Term[], kinds?: ResourceKind[]): Term[] =>
    [...new Set(uris)].map((uri) => held(uri, kinds));

  switch (edit.type) {
    case 'delete':
      return all(edit.resources).forEach((uri) => deleteResource(editor, uri));
    case 'add-label':
      return editor.addLabel(held(edit.resource), edit.label);
    case 'remove-label':
      requireLabel(editor, edit.resource, edit.label);
      return editor.removeLabel(edit.resource, edit.label);
    case 'change-label':
      return changeLabel(editor, edit.resource, edit.from, edit.to);
    case 'replace-in-labels':
      return all(edit.resources).forEach((uri) =>
        replaceInLabels(editor, uri, edit.find, edit.replacement, edit.language),
      );
    case 'set-value':
      return all(edit.resources).forEach((uri) => setValue(editor, uri, edit.field, edit.from, edit.to));
    case 'remove-statement':
      for (const triple of otherStatements(editor, held(edit.resource)))
        if (triple[1] === edit.predicate && triple[2] === edit.term) editor.removeValue(...triple);
      return;
    case 'link':
      return link(editing, edit);
    case 'unlink':
      return unlink(editor, edit);
    case 'add-mapping':
      if (edit.uri === edit.concept) throw new InputError('A concept cannot be mapped to itself.');
      return editor.link(held(edit.concept, ['concept']), edit.mapping, edit.uri);
    case 'remove-mapping':
      return editor.unlink(edit.concept, edit.mapping, edit.term);
    case 'set-ordered': {
      const { language } = editing;
      const order = orderFor(language);
      const members = editor
        .members(held(edit.collection, ['collection']))
        .sort((a, b) => order(editor.name(a, language), editor.name(b, language)));
      return setOrdered(editor, edit.collection, edit.ordered, members);
    }
    case 'order-member': {
      const members = editor.members(edit.collection);
      if (!editor.isOrdered(edit.collection) || !members.includes(edit.member))
        throw new InputError('Only a member of an ordered collection can be moved within it.');
      const others = members.filter((member) => member !== edit.member);
      return editor.setMembers(edit.collection, others.toSpliced(edit.position, 0, edit.member));
    }
    case 'move':
      for (const { uri, from } of edit.concepts) {
        requireDistinct(editing, [uri], edit.to, 'be its own broader concept');
        move(editor, current(uri), from, edit.to && current(edit.to));
      }
      return;
    case 'set-status':
      for (const uri of all(edit.concepts, ['concept'])) {
        const returns = editor.status(uri) === 'deprecated';
        editor.setStatus(uri, edit.status);
        if (returns) settle(editor, uri);
      }
      return;
    case 'approve-all':
      for (const uri of editor.concepts())
        if (editor.status(uri) === 'candidate') editor.setStatus(uri, 'approved');
      return;
    case 'deprecate': {
      const successors = [...new Set(edit.successors)].map(current);
      for (const successor of successors)
        requireDistinct(editing, edit.concepts, successor, 'replace itself');
      for (const uri of all(edit.concepts, ['concept'])) {
        deprecate(editor, uri, successors);
        if (edit.reason?.text) setValue(editor, uri, 'historyNote', null, edit.reason);
      }
      return;
    }
    case 'share-out':
      held(edit.concept, ['concept']);
      return edit.successors.forEach(current);
    case 'merge':
      requireDistinct(editing, edit.concepts, current(edit.into), 'be merged into itself');
      return all(edit.concepts, ['concept']).forEach((uri) => merge(editor, uri, edit.into));
  }
}

function create(editing: Editing, { kind, name, broader, scheme, status }: Of<'create'>): Term {
  const { editor, mainScheme } = editing;
  const parents = broader === null ? [] : [requireCurrent(editing, broader)];
  const inherited = broader === null ? (mainScheme === null ? [] : [mainScheme]) : editor.schemesOf(broader);
  const schemes = scheme === null ? inherited : [requireKind(editing, scheme, ['scheme'])];
  return kind === 'concept'
    ? createConcept(editor, name, { parents, schemes, status })
    : createGroup(editor, kind, name, schemes);
}

function splitConcept(editing: Editing, { concept, parts, keep }: Of<'split'>): Term[] {
  const { editor } = editing;
  const [narrower, related] = [
    editor.narrower(requireCurrent(editing, concept)),
    editor.related(concept),
  ].map((uris) => new Set(uris));
  for (const part of parts) {
    for (const label of part.labels) requireLabel(editor, concept, label);
    if (!part.narrower.every((uri) => narrower.has(uri)) || !part.related.every((uri) => related.has(uri)))
      throw new InputError('The concept’s links were changed in the meantime. Look at it again.');
  }
  return split(editor, concept, parts, keep);
}

function link(editing: Editing, { resources, relation, target }: Of<'link'>): void {
  const { editor } = editing;
  requireDistinct(editing, resources, target, 'be linked to itself');
  if (relation === 'memberOf') {
    requireKind(editing, target, ['collection']);
    for (const uri of resources) requireKind(editing, uri, ['concept', 'collection']);
    return editor.setMembers(target, [...editor.members(target), ...resources]);
  }
  for (const uri of resources) {
    if (relation === 'inScheme') {
      editor.link(
        requireKind(editing, uri, ['concept', 'collection']),
        relation,
        requireKind(editing, target, ['scheme']),
      );
      if (editor.broader(uri).length === 0) settle(editor, uri);
      continue;
    }
    requireCurrent(editing, uri);
    if (relation === 'topConceptOf') editor.link(uri, relation, requireKind(editing, target, ['scheme']));
    else if (relation === 'related') editor.link(uri, relation, requireCurrent(editing, target));
    else if (relation === 'broader') addParent(editor, uri, requireCurrent(editing, target));
    else addParent(editor, requireCurrent(editing, target), uri);
  }
}

/** Either end may be missing: that is how a broken link is removed. */
function unlink(editor: Editor, { resources, relation, target }: Of<'unlink'>): void {
  if (relation === 'memberOf') {
    const leaving = new Set(resources);
    const members = editor.members(target);
    const staying = members.filter((member) => !leaving.has(member));
    return staying.length < members.length ? editor.setMembers(target, staying) : undefined;
  }
  for (const uri of resources) {
    if (relation === 'broader') removeParent(editor, uri, target);
    else if (relation === 'narrower') removeParent(editor, target, uri);
    else {
      if (relation === 'topConceptOf' && editor.topConceptOf(uri).includes(target))
        editor.link(uri, 'inScheme', target);
      editor.unlink(uri, relation, target);
    }
  }
}

function requireKind({ editor, language }: Editing, uri: Term, kinds: ResourceKind[]): Term {
  const kind = isLiteral(uri) ? null : editor.kindOf(uri);
  if (kind === null) throw new InputError(`“${editor.name(uri, language)}” is not in the vocabulary.`);
  if (!kinds.includes(kind))
    throw new InputError(
      `“${editor.name(uri, language)}” is a ${kind}, and this needs a ${kinds.join(' or a ')}.`,
    );
  return uri;
}

function requireCurrent(editing: Editing, uri: Term): Term {
  const { editor, language } = editing;
  if (editor.status(requireKind(editing, uri, ['concept'])) === 'deprecated')
    throw new InputError(
      `“${editor.name(uri, language)}” is deprecated. Bring it back first, or use its successor.`,
    );
  return uri;
}

function requireDistinct(
  { editor, language }: Editing,
  uris: Term[],
  other: Term | null,
  what: string,
): void {
  if (other !== null && uris.includes(other))
    throw new InputError(`“${editor.name(other, language)}” cannot ${what}.`);
}
