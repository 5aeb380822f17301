import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCall } from '../../../../bridge/queries';
import { Button } from '../../../../components/Button';
import { Choice, TextField } from '../../../../components/fields';
import { SharingTable } from '../../usage/SharingTable';
import { useSharing } from '../../usage/useSharing';
import { useVocabulary } from '../../vocabulary-context';
import { Refusal, useFold } from '../form/Field';
import { TITLES } from '../form/text-fields';
import type { Row } from '../list/sources';
import { called } from '../marks';
import { EditDialog } from './EditDialog';

const MOST_PARTS = 6;

export function SplitDialog({ rows }: { rows: Row[] }): ReactNode {
  const [{ uri, label: ownName }] = rows;
  const { vocabulary, language } = useVocabulary();
  const { data, error } = useCall('vocabulary.read', { vocabulary: vocabulary.id, language, uri });
  const [names, setNames] = useState(['', '']);
  const [keep, setKeep] = useState(false);
  /** Each is a part's number and a possession's key. */
  const [given, setGiven] = useState(new Set<string>());

  const labels = (data?.labels ?? [])
    .filter((label) => label.role !== 'prefLabel' || label.language !== language)
    .map((label) => ({
      key: JSON.stringify(label),
      title: TITLES[label.role],
      text: label.text,
      tag: label.language,
      label,
    }));
  const [narrower, related] = (['narrower', 'related'] as const).map((relation) =>
    (data?.[relation].rows ?? [])
      .filter(({ kind, status }) => kind === 'concept' && status !== 'deprecated')
      .map((link) => ({
        key: relation + link.uri,
        title: relation === 'narrower' ? 'Narrower' : 'Related',
        text: link.label,
        tag: '',
        uri: link.uri,
      })),
  );
  const possessions = [...narrower, ...related, ...labels];
  const [count, more] = useFold(possessions.length, 100);

  const parts = names.flatMap((text, part) => {
    const isGiven = ({ key }: { key: string }): boolean => given.has(`${part} ${key}`);
    if (!text.trim()) return [];
    return {
      name: { text, language },
      labels: labels.filter(isGiven).map(({ label }) => label),
      narrower: narrower.filter(isGiven).map((link) => link.uri),
      related: related.filter(isGiven).map((link) => link.uri),
    };
  });
  const nameOf = (part: number): string => names[part].trim() || `New concept ${part + 1}`;
  const isNamed = parts.length >= (keep ? 1 : 2);
  const heirs = names.flatMap((name, part) => (name.trim() ? { key: String(part), name } : []));
  const sharing = useSharing(
    isNamed ? { type: 'split', concept: uri, keep, parts } : null,
    keep ? [...heirs, { key: uri, name: ownName }] : heirs,
    keep ? uri : '',
  );

  return (
    <EditDialog
      title={`Split ${called(rows)}`}
      about="Name two or more new concepts, or one if it is kept in use. They stand beside it, and take what you tick."
      verb="Split"
      edit={sharing.edit}
      isWaiting={isNamed}
      then={({ created }) => created[0]}
    >
      <div className="split-names">
        {names.map((name, part) => (
          <TextField
            key={part}
            label={`New concept ${part + 1}`}
            autoFocus={part !== 1}
            value={name}
            onChange={(text) => setNames(names.with(part, text))}
          />
        ))}
        {names.length < MOST_PARTS && (
          <Button icon={Plus} onPress={() => setNames([...names, ''])}>
            Another
          </Button>
        )}
      </div>
      <Refusal>{error?.message}</Refusal>
      {possessions.length > 0 && (
        <div className="split-table">
          <table>
            <thead>
              <tr>
                <th colSpan={2}>Give to</th>
                {names.map((_, part) => (
                  <th key={part} className="clip">
                    {nameOf(part)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {possessions.slice(0, count).map(({ key, title, text, tag }) => (
                <tr key={key}>
                  <td className="muted nowrap">{title}</td>
                  <td>
                    <bdi>{text}</bdi> <small>{tag}</small>
                  </td>
                  {names.map((name, part) => (
                    <td key={part}>
                      <input
                        type="checkbox"
                        aria-label={`Give ${text} to ${nameOf(part)}`}
                        disabled={!name.trim()}
                        checked={given.has(`${part} ${key}`)}
                        onChange={() => setGiven(given.symmetricDifference(new Set([`${part} ${key}`])))}
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {more}
        </div>
      )}
      <Choice checked={keep} onChange={setKeep}>
        Keep {called(rows)} in use. Otherwise it is deprecated in favour of the new concepts.
      </Choice>
      <SharingTable sharing={sharing} mustPlace={keep} />
    </EditDialog>
  );
}
