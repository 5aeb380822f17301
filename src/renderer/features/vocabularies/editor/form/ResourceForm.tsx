import { Copy, Ellipsis, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ResourceDetail, Status } from '../../../../../contract/vocabulary';
import { Button, IconButton } from '../../../../components/Button';
import { Select } from '../../../../components/fields';
import { useNotices } from '../../../../components/Notices';
import { FaultBoundary } from '../../../../components/States';
import { WarrantPanel } from '../../growth/WarrantPanel';
import { ActionMenu, actionsFor } from '../ActionMenu';
import { copyText } from '../copy-text';
import { useDesk } from '../desk';
import type { Row } from '../list/sources';
import { KindIcon } from '../marks';
import { useStore } from '../store';
import { Refusal, useRefusal } from './Field';
import { groupFields, memberField, relationFields, successorField, type LinkField } from './link-fields';
import { LinkValues } from './LinkValues';
import { NeighbourGraph } from './NeighbourGraph';
import { OtherStatements } from './OtherStatements';
import { ResourceHistory } from './ResourceHistory';
import {
  labelFields,
  mappingFields,
  metadataFields,
  notationField,
  noteFields,
  type TextField,
} from './text-fields';
import { TextValues, useNewRow } from './TextValues';
import { useSave } from './useSave';

type AnyField = TextField | LinkField;

/** The empty fields that get a button. The rest are in the Add menu. */
const USUAL = [
  'prefLabel',
  'altLabel',
  'scopeNote',
  'broader',
  'narrower',
  'related',
  'successors',
  'members',
  'description',
];
const STATUSES: [Status, string][] = [
  ['candidate', 'Candidate'],
  ['approved', 'Approved'],
  ['deprecated', 'Deprecated'],
];

const isEmpty = (field: AnyField): boolean =>
  ('links' in field ? field.links.total : field.values.length) === 0;

/** A field that is unusual for its kind of resource is shown where a file has filled it. */
function sectionsOf(resource: ResourceDetail): AnyField[][] {
  const { kind, status } = resource;
  const only = (isUsual: boolean, fields: AnyField[]): AnyField[] =>
    fields.filter((field) => isUsual || !isEmpty(field));
  const isConcept = kind === 'concept';
  return [
    only(isConcept && status === 'deprecated', [successorField(resource)]),
    [...labelFields(resource), notationField(resource)],
    only(kind === 'scheme', metadataFields(resource)),
    only(isConcept && status !== 'deprecated', relationFields(resource)),
    noteFields(resource),
    only(!isConcept, [memberField(resource)]),
    only(isConcept, mappingFields(resource)),
    only(kind !== 'scheme', groupFields(resource)),
  ];
}

/** Give it the resource's URI as its key. */
export function ResourceForm({ resource }: { resource: ResourceDetail }): ReactNode {
  const { uri, kind } = resource;
  const [adding, setAdding] = useState<string | null>(null);
  const newRow = useNewRow(resource);
  const drafts = useStore(useDesk().drafts, ({ all }) => all);
  const sections = sectionsOf(resource);
  const add = (field: AnyField): void => ('links' in field ? setAdding(field.id) : newRow(field));
  const isOpen = ({ id }: AnyField): boolean =>
    adding === id || drafts.some((draft) => draft.uri === uri && draft.field === id);
  const offered = sections
    .flat()
    .filter((field) => USUAL.includes(field.id) && isEmpty(field) && !isOpen(field));

  return (
    <>
      <Header resource={resource}>
        <ActionMenu
          label="Add"
          placement="bottom end"
          sections={sections.map((fields) =>
            fields.map((field) => ({ label: field.title, run: () => add(field) })),
          )}
          trigger={<Button icon={Plus}>Add</Button>}
        />
      </Header>
      <div className="detail-body">
        <div className="resource-form">
          {sections.map((fields, i) => (
            <div key={i} className="form-section">
              {fields.map((field) =>
                'links' in field ? (
                  <LinkValues
                    key={field.id}
                    resource={resource}
                    field={field}
                    isAdding={adding === field.id}
                    onAdding={(isAdding) =>
                      setAdding((now) => (isAdding ? field.id : now === field.id ? null : now))
                    }
                  />
                ) : (
                  <TextValues key={field.id} resource={resource} field={field} />
                ),
              )}
            </div>
          ))}
          <div className="offered-fields">
            {offered.map((field) => (
              <Button
                key={field.id}
                variant="link"
                icon={Plus}
                aria-label={`Add ${field.title.toLowerCase()}`}
                onPress={() => add(field)}
              >
                {field.title}
              </Button>
            ))}
          </div>
          <OtherStatements resource={resource} />
        </div>
        <div className="resource-side">
          {kind === 'concept' && (
            <>
              <NeighbourGraph resource={resource} />
              <FaultBoundary>
                <WarrantPanel uri={uri} />
              </FaultBoundary>
            </>
          )}
          <ResourceHistory uri={uri} />
        </div>
      </div>
    </>
  );
}

function Header({ resource, children }: { resource: ResourceDetail; children: ReactNode }): ReactNode {
  const { uri, label, kind, status, ordered } = resource;
  const desk = useDesk();
  const { tell } = useNotices();
  const save = useSave();
  const [refusal, attempt] = useRefusal();
  const listed = useStore(desk.outline, ({ chosen }) => chosen.get(uri));
  const rows: Row[] = [{ path: [uri], ...listed, uri, label, kind, status }];

  function setStatus(next: Status): void {
    if (next === 'deprecated') desk.frame.set({ dialog: { kind: 'deprecate', rows } });
    else void attempt(save([{ type: 'set-status', concepts: [uri], status: next }]));
  }

  function copyUri(): void {
    copyText(uri);
    tell('The URI is copied.');
  }

  return (
    <header className="detail-header">
      <div className="grow">
        <div className="row">
          <KindIcon kind={kind} />
          <h2 className="clip" title={label}>
            <bdi>{label}</bdi>
          </h2>
          {kind !== 'concept' && <span className="badge">{ordered ? 'ordered collection' : kind}</span>}
        </div>
        <div className="row uri">
          <small className="clip" title={uri}>
            {uri}
          </small>
          <IconButton icon={Copy} label="Copy the URI" onPress={copyUri} />
        </div>
        <Refusal>{refusal}</Refusal>
      </div>
      {kind === 'concept' && (
        <Select label="Status" hideLabel value={status} options={STATUSES} onChange={setStatus} />
      )}
      {children}
      <ActionMenu
        label="Actions"
        placement="bottom end"
        sections={actionsFor(rows, desk)}
        trigger={<Button icon={Ellipsis} aria-label="Actions" />}
      />
    </header>
  );
}
