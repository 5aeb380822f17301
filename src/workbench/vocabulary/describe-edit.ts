import type { Edit } from '../../contract/edits';
import { FIELD_NAMES, propertyName } from '../../core/vocabulary/facts';
import type { Term } from '../../core/vocabulary/terms';
import type { Thesaurus } from '../../core/vocabulary/thesaurus';
import { counted, quoteList } from '../wording';

const quoted = (text: string): string => quoteList([text]);

const LINKING = {
  broader: ['Put % under #', 'Take % from under #'],
  narrower: ['Put # under %', 'Take # from under %'],
  related: ['Relate % to #', 'Stop relating % to #'],
  inScheme: ['Add % to the scheme #', 'Remove % from the scheme #'],
  topConceptOf: ['Make % a top concept of #', 'Stop % being a top concept of #'],
  memberOf: ['Add % to the collection #', 'Remove % from the collection #'],
};

/** The edit as a line of the history, and the resource that it is mainly about. Call it before the edit is made. */
export function describeEdit(
  thesaurus: Thesaurus,
  edit: Edit,
  language: string,
): [description: string, focus: Term | null] {
  const name = (uri: Term): string => quoted(thesaurus.name(uri, language));
  const names = (uris: Term[]): string =>
    uris.length > 2
      ? counted(uris.length, thesaurus.kindOf(uris[0]) ?? 'resource')
      : uris.map(name).join(' and ');

  switch (edit.type) {
    case 'create': {
      const under = edit.broader === null ? '' : ` under ${name(edit.broader)}`;
      return [`Add the ${edit.kind.replace('-', ' ')} ${quoted(edit.name.text)}${under}`, null];
    }
    case 'delete':
      return [`Delete ${names(edit.resources)}`, edit.resources[0]];
    case 'add-label':
      return [`Add the label ${quoted(edit.label.text)} to ${name(edit.resource)}`, edit.resource];
    case 'remove-label':
      return [`Remove the label ${quoted(edit.label.text)} from ${name(edit.resource)}`, edit.resource];
    case 'change-label': {
      const { from, to, resource } = edit;
      if (from.text !== to.text)
        return [`Change the label ${quoted(from.text)} to ${quoted(to.text)}`, resource];
      if (from.role === to.role) return [`Change the language of the label ${quoted(to.text)}`, resource];
      const role = { prefLabel: 'the preferred', altLabel: 'an alternative', hiddenLabel: 'a hidden' }[
        to.role
      ];
      return [`Make ${quoted(to.text)} ${role} label`, resource];
    }
    case 'replace-in-labels':
      return [
        `Replace ${quoted(edit.find)} with ${quoted(edit.replacement)} in the labels of ${names(edit.resources)}`,
        edit.resources[0],
      ];
    case 'set-value': {
      const verb = edit.from === null ? 'Add' : edit.to === null ? 'Remove' : 'Change';
      const field = edit.field === 'license' ? 'licence' : edit.field.replace('Note', ' note');
      return [`${verb} the ${field} of ${names(edit.resources)}`, edit.resources[0]];
    }
    case 'remove-statement':
      return [`Remove ${propertyName(edit.predicate)} from ${name(edit.resource)}`, edit.resource];
    case 'link':
    case 'unlink': {
      const pattern = LINKING[edit.relation][Number(edit.type === 'unlink')];
      return [
        pattern.replace(/[%#]/g, (mark) => (mark === '%' ? names(edit.resources) : name(edit.target))),
        edit.resources[0],
      ];
    }
    case 'add-mapping':
    case 'remove-mapping': {
      const verb = edit.type === 'add-mapping' ? 'Add' : 'Remove';
      return [
        `${verb} the ${FIELD_NAMES[edit.mapping].toLowerCase()} of ${name(edit.concept)}`,
        edit.concept,
      ];
    }
    case 'set-ordered':
      return [`Make ${name(edit.collection)} ${edit.ordered ? 'ordered' : 'unordered'}`, edit.collection];
    case 'order-member':
      return [`Move ${name(edit.member)} within ${name(edit.collection)}`, edit.collection];
    case 'move': {
      const uris = [...new Set(edit.concepts.map(({ uri }) => uri))];
      return [`Move ${names(uris)} ${edit.to === null ? 'to the top' : `under ${name(edit.to)}`}`, uris[0]];
    }
    case 'set-status': {
      const which = names(edit.concepts);
      if (thesaurus.status(edit.concepts[0]) === 'deprecated')
        return [`Bring back ${which}`, edit.concepts[0]];
      const mark = `Mark ${which} as ${edit.concepts.length === 1 ? 'a candidate' : 'candidates'}`;
      return [edit.status === 'approved' ? `Approve ${which}` : mark, edit.concepts[0]];
    }
    case 'approve-all':
      return ['Approve all candidates', null];
    case 'deprecate': {
      const heirs = edit.successors.length > 0 ? ` in favour of ${names(edit.successors)}` : '';
      return [`Deprecate ${names(edit.concepts)}${heirs}`, edit.concepts[0]];
    }
    case 'share-out':
      return [`Share out the documents of ${name(edit.concept)}`, edit.concept];
    case 'merge':
      return [`Merge ${names(edit.concepts)} into ${name(edit.into)}`, edit.into];
    case 'split':
      return [
        `Split ${name(edit.concept)} into ${quoteList(
          edit.parts.map((part) => part.name.text),
          3,
        )}`,
        edit.concept,
      ];
  }
}
