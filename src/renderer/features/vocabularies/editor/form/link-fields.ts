import type { EditInput } from '../../../../../contract/edits';
import type { Page, ResourceDetail, ResourceName } from '../../../../../contract/vocabulary';
import { urisOf } from '../commands';
import type { Text } from './drafts';

export interface LinkField {
  id: string;
  title: string;
  links: Page<ResourceName & { top?: boolean }>;
  kinds: ('concept' | 'collection' | 'scheme')[];
  link: (uri: string) => EditInput[];
  unlink: (uri: string) => EditInput[];
  /** Makes a resource that is linked from the start. */
  create?: (name: Text) => EditInput;
  /** Given where the links have an order of their own. */
  order?: (uri: string, position: number) => EditInput;
  /** Given where the links are to schemes. */
  setTop?: (scheme: string, isTop: boolean) => EditInput[];
}

type Relation = Extract<EditInput, { type: 'link' }>['relation'];
type Linking = Pick<LinkField, 'link' | 'unlink'>;

const whole = <Row>(rows: Row[]): Page<Row> => ({ total: rows.length, rows });

const from = (uri: string, relation: Relation): Linking => ({
  link: (target) => [{ type: 'link', resources: [uri], relation, target }],
  unlink: (target) => [{ type: 'unlink', resources: [uri], relation, target }],
});

const to = (target: string, relation: Relation): Linking => ({
  link: (uri) => from(uri, relation).link(target),
  unlink: (uri) => from(uri, relation).unlink(target),
});

export const relationFields = ({ uri, broader, narrower, related }: ResourceDetail): LinkField[] => [
  { id: 'broader', title: 'Broader', links: broader, kinds: ['concept'], ...from(uri, 'broader') },
  {
    id: 'narrower',
    title: 'Narrower',
    links: narrower,
    kinds: ['concept'],
    ...from(uri, 'narrower'),
    create: (name) => ({ type: 'create', name, broader: uri }),
  },
  { id: 'related', title: 'Related', links: related, kinds: ['concept'], ...from(uri, 'related') },
];

export const groupFields = ({ uri, kind, status, schemes, collections }: ResourceDetail): LinkField[] => [
  {
    id: 'schemes',
    title: 'Scheme',
    links: whole(schemes),
    kinds: ['scheme'],
    ...from(uri, 'inScheme'),
    setTop:
      kind === 'concept' && status !== 'deprecated'
        ? (scheme, isTop) => from(uri, 'topConceptOf')[isTop ? 'link' : 'unlink'](scheme)
        : undefined,
  },
  {
    id: 'collections',
    title: 'Collection',
    links: collections,
    kinds: ['collection'],
    ...from(uri, 'memberOf'),
  },
];

export const memberField = ({ uri, kind, members, ordered }: ResourceDetail): LinkField =>
  kind === 'scheme'
    ? { id: 'members', title: 'Top concept', links: members, kinds: ['concept'], ...to(uri, 'topConceptOf') }
    : {
        id: 'members',
        title: 'Member',
        links: members,
        kinds: ['concept', 'collection'],
        ...to(uri, 'memberOf'),
        order: ordered
          ? (member, position) => ({ type: 'order-member', collection: uri, member, position })
          : undefined,
      };

export function successorField({ uri, successors }: ResourceDetail): LinkField {
  const concepts = [uri];
  const replace = (next: string[]): EditInput[] => [
    { type: 'deprecate', concepts, successors: next },
    // Deprecating with no successor leaves the old ones, which only bringing it back removes.
    ...(next.length > 0
      ? []
      : ([
          { type: 'set-status', concepts, status: 'approved' },
          { type: 'deprecate', concepts },
        ] satisfies EditInput[])),
  ];
  return {
    id: 'successors',
    title: 'Replaced by',
    links: whole(successors),
    kinds: ['concept'],
    link: (other) => replace([...urisOf(successors), other]),
    unlink: (other) => replace(urisOf(successors).filter((kept) => kept !== other)),
  };
}
