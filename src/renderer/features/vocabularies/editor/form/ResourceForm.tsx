import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ResourceDetail } from '../../../../../contract/vocabulary';
import { Button } from '../../../../components/Button';
import { FaultBoundary } from '../../../../components/States';
import { WarrantPanel } from '../../growth/WarrantPanel';
import { UsagePanel } from '../../usage/UsagePanel';
import { ActionMenu } from '../../../../components/ActionMenu';
import { useDesk } from '../desk';
import { useStore } from '../store';
import { groupFields, memberField, relationFields, successorField, type LinkField } from './link-fields';
import { LinkValues } from './LinkValues';
import { NeighbourGraph } from './NeighbourGraph';
import { OtherStatements } from './OtherStatements';
import { ResourceHeader } from './ResourceHeader';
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
      <ResourceHeader resource={resource}>
        <ActionMenu
          label="Add"
          placement="bottom end"
          sections={sections.map((fields) =>
            fields.map((field) => ({ label: field.title, run: () => add(field) })),
          )}
          trigger={<Button icon={Plus}>Add</Button>}
        />
      </ResourceHeader>
      <div className="detail-body" data-kind={kind}>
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
                <UsagePanel resource={resource} />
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
