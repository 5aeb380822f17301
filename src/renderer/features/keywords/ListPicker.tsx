import { useState, type ReactNode } from 'react';
import type { CandidateList, CandidateVocabulary, ListKind, ListSource } from '../../../contract/selection';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Select } from '../../components/fields';
import { counted, fileName } from '../../components/format';
import { useNotices } from '../../components/Notices';

export function useListName(source: ListSource | null): string | undefined {
  const { data: lists } = useCall('lists.list', {});
  if (!source) return undefined;
  return 'file' in source ? fileName(source.file) : lists?.find(({ id }) => id === source.id)?.name;
}

interface Props {
  kind: ListKind;
  label: string;
  /** What having no list is called. */
  none: string;
  hint: string;
  /** Names the button, where two pickers stand together. */
  adding?: string;
  value: CandidateList | null;
  onChange: (list: ListSource | null) => void;
  /** Offered beside the lists. */
  vocabularies?: { all: CandidateVocabulary[]; onChange: (list: CandidateList) => void };
}

function optionFor(list: CandidateList | null): string {
  if (!list || 'file' in list) return '';
  return 'id' in list ? String(list.id) : `vocabulary ${list.vocabulary}`;
}

/** Chooses among the project's lists, or adds one from a file. */
export function ListPicker(props: Props): ReactNode {
  const { kind, label, none, hint, adding = 'Add a list…', value, onChange, vocabularies } = props;
  const { data: lists = [], refetch } = useCall('lists.list', {});
  const { attempt } = useNotices();
  const [isReading, setReading] = useState(false);

  async function add(): Promise<void> {
    const paths = await call('files.choose', { kind: 'list' });
    if (!paths) return;
    setReading(true);
    const list = await call('lists.import', { path: paths[0], kind }).finally(() => setReading(false));
    await refetch();
    onChange({ id: list.id });
  }

  const options = lists
    .filter((list) => list.kind === kind)
    .map(
      ({ id, name, entries }) => [String(id), `${name} (${counted(entries, 'entry', 'entries')})`] as const,
    );
  const held = vocabularies?.all ?? [];
  function choose(id: string): void {
    const chosen = held.find((one) => optionFor(one) === id);
    if (chosen) vocabularies?.onChange({ vocabulary: chosen.vocabulary, revision: chosen.revision });
    else onChange(id ? { id: Number(id) } : null);
  }
  return (
    <div className="field">
      <div className="row list-picker">
        <Select
          label={label}
          value={optionFor(value)}
          options={[
            ['', none],
            ...held.map((one) => [optionFor(one), `Vocabulary: ${one.name}`] as const),
            ...options,
          ]}
          onChange={choose}
        />
        <Button isPending={isReading} onPress={() => void attempt('The list could not be read', add())}>
          {isReading ? 'Reading…' : adding}
        </Button>
      </div>
      <small>{hint}</small>
    </div>
  );
}
