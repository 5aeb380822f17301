import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { EditInput } from '../../../../../contract/edits';
import type { ResourceName } from '../../../../../contract/vocabulary';
import { Button } from '../../../../components/Button';
import { Choice } from '../../../../components/fields';
import { ConceptPicker } from '../../ConceptPicker';
import { useVocabulary } from '../../vocabulary-context';
import { urisOf } from '../commands';
import { useDesk } from '../desk';
import { KindIcon, StatusBadge } from '../marks';
import { Field, useFold, useRefusal } from './Field';
import type { LinkField } from './link-fields';
import { useSave } from './useSave';

interface Props {
  resource: ResourceName;
  field: LinkField;
  isAdding: boolean;
  onAdding: (isAdding: boolean) => void;
}

const MEMBER = 'application/x-headword-member';

export function ResourceLink({ uri, label, kind, status }: ResourceName): ReactNode {
  const { outline } = useDesk();
  if (kind === null) {
    return (
      <bdi className="clip muted" title={`${uri} is not in this vocabulary`}>
        {label}
      </bdi>
    );
  }
  return (
    <button type="button" className="resource-link" title={label} onClick={() => outline.reveal(uri)}>
      <KindIcon kind={kind} />
      <bdi className="clip">{label}</bdi>
      <StatusBadge status={status} />
    </button>
  );
}

export function LinkValues({ resource, field, isAdding, onAdding }: Props): ReactNode {
  const { title, links, order, setTop, create } = field;
  const { language } = useVocabulary();
  const save = useSave();
  const [refusal, attempt] = useRefusal();
  const [count, more, unfold] = useFold(links.rows.length, field.id === 'members' ? 40 : 12, links.total);
  if (links.total === 0 && !isAdding && !refusal) return null;
  const edit = (edits: EditInput[]): Promise<boolean> => attempt(save(edits));

  function put(uri: string, position: number): void {
    if (!order || position < 0 || position >= links.total) return;
    if (position >= count) unfold();
    void edit([order(uri, position)]);
  }

  function onKey(event: KeyboardEvent, uri: string, position: number): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step && event.altKey) put(uri, position + step);
  }

  const tool = { variant: 'quiet', className: 'icon-only' } as const;
  return (
    <Field title={title} refusal={refusal} onAdd={() => onAdding(true)}>
      <ul className={order || setTop ? 'link-rows' : 'chips'}>
        {links.rows.slice(0, count).map((link, i) => (
          <li
            key={link.uri}
            className={order || setTop ? undefined : 'chip'}
            draggable={Boolean(order)}
            onKeyDown={(event) => onKey(event, link.uri, i)}
            onDragStart={({ dataTransfer }) => dataTransfer.setData(MEMBER, link.uri)}
            onDragOver={(event) =>
              order && event.dataTransfer.types.includes(MEMBER) && event.preventDefault()
            }
            onDrop={({ dataTransfer }) =>
              dataTransfer.types.includes(MEMBER) && put(dataTransfer.getData(MEMBER), i)
            }
          >
            {order && <small className="position">{i + 1}</small>}
            <ResourceLink {...link} />
            {setTop && (
              <Choice checked={Boolean(link.top)} onChange={(isTop) => void edit(setTop(link.uri, isTop))}>
                Top concept
              </Choice>
            )}
            {order && (
              <>
                <Button
                  {...tool}
                  icon={ArrowUp}
                  aria-label={`Move ${link.label} up`}
                  onPress={() => put(link.uri, i - 1)}
                />
                <Button
                  {...tool}
                  icon={ArrowDown}
                  aria-label={`Move ${link.label} down`}
                  onPress={() => put(link.uri, i + 1)}
                />
              </>
            )}
            <Button
              {...tool}
              icon={X}
              aria-label={`Remove ${link.label}`}
              onPress={() => void edit(field.unlink(link.uri))}
            />
          </li>
        ))}
        {more && <li>{more}</li>}
      </ul>
      {isAdding && (
        <ConceptPicker
          label={`New ${title.toLowerCase()}`}
          placeholder={`Find a ${field.kinds.join(' or ')}`}
          autoFocus
          kinds={field.kinds}
          except={[resource.uri, ...urisOf(links.rows)]}
          onPick={({ uri }) => edit(field.link(uri))}
          onCreate={create && ((text) => edit([create({ text, language })]))}
          onLeave={() => {
            onAdding(false);
            void attempt(Promise.resolve());
          }}
        />
      )}
    </Field>
  );
}
