import { ArrowLeftRight, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { MappingList } from '../../../../contract/growth';
import type { VocabularySummary } from '../../../../contract/vocabulary';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { useJob } from '../../../bridge/useJob';
import { Button } from '../../../components/Button';
import { Choice, Select } from '../../../components/fields';
import { counted, formatCount, languageName } from '../../../components/format';
import { useNotices } from '../../../components/Notices';
import { Progress } from '../../../components/Progress';
import { EmptyState } from '../../../components/States';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';
import { Fetched } from '../../../components/Fetched';
import { ByMeaning, MeaningNote } from './ByMeaning';
import { Proposals, type Alternative } from './Proposals';
import { SectionControls } from './SectionControls';
import { useGrowing } from './useGrowing';

const as =
  (type: 'exactMatch' | 'closeMatch'): Alternative['instead'] =>
  (link) =>
    link.type === 'altLabel' ? null : { ...link, type };

const ALTERNATIVES: Alternative[] = [
  { key: 'E', name: 'As exact match', instead: as('exactMatch') },
  { key: 'C', name: 'As close match', instead: as('closeMatch') },
];

export function MappingsSection(): ReactNode {
  const { vocabulary, language } = useVocabulary();
  const { chooseVocabularyFile } = useWorkspace();
  const [growing, change] = useGrowing();
  const [withDismissed, setWithDismissed] = useState(false);
  const others = useCall('vocabulary.list', {}).data?.filter(({ id }) => id !== vocabulary.id);
  if (!others) return null;
  const other = others.find(({ id }) => id === growing.other) ?? others.at(0);
  if (!other) {
    return (
      <EmptyState
        icon={ArrowLeftRight}
        title="Mappings need a second vocabulary"
        actions={<Button onPress={chooseVocabularyFile}>Import a vocabulary…</Button>}
      >
        Import one and come back. Concepts whose labels agree will wait here, to be linked with one key each.
      </EmptyState>
    );
  }
  return (
    <>
      <SectionControls>
        <Choice checked={withDismissed} onChange={setWithDismissed}>
          Show dismissed
        </Choice>
        <Select
          label="Vocabulary to map to"
          hideLabel
          value={String(other.id)}
          options={others.map(({ id, name }) => [String(id), `To ${name}`] as const)}
          onChange={(id) => change({ other: Number(id) })}
        />
      </SectionControls>
      <ByMeaning language={language} other={other.id}>
        {(byMeaning) => (
          <Fetched
            name="growth.mappings"
            input={{ of: vocabulary.id, language, other: other.id, withDismissed, byMeaning }}
            title="Comparing labels"
            failure="No mappings could be proposed"
          >
            {(list, again) => <Mappings list={list} other={other} byMeaning={byMeaning} again={again} />}
          </Fetched>
        )}
      </ByMeaning>
    </>
  );
}

interface Props {
  list: MappingList;
  other: VocabularySummary;
  byMeaning: string | null;
  again: () => void;
}

function Mappings({ list, other, byMeaning, again }: Props): ReactNode {
  const { vocabulary, language, refresh } = useVocabulary();
  const { attempt, tell } = useNotices();
  const [job, run] = useJob();
  const { proposals, sure, languages } = list;

  async function acceptSure(): Promise<void> {
    const input = { vocabulary: vocabulary.id, language, other: other.id };
    const work = run('Mapping', (options) => call('growth.mapSure', input, options));
    const result = await attempt('Nothing was mapped', work);
    if (!result) return;
    tell(`Mapped ${counted(result.mapped, 'concept')} to ${other.name}.`);
    await refresh();
    again();
  }

  const next = (
    <Button icon={RefreshCw} onPress={again}>
      Look again
    </Button>
  );
  if (proposals.length === 0) {
    return (
      <>
        <EmptyState icon={ArrowLeftRight} title="Nothing to propose" actions={next}>
          {languages.length === 0
            ? 'The two vocabularies have no labels in a common language.'
            : `Every label that agrees with one in ${other.name} has been mapped or dismissed, if there was any.`}
        </EmptyState>
        <MeaningNote />
      </>
    );
  }
  return (
    <>
      <div className="toolbar secondary">
        <small className="grow clip">
          From labels that agree in {languages.map(languageName).join(', ')}
          {byMeaning && ', or are close in meaning'}.
          {sure > 1 &&
            ` ${formatCount(sure)} names are identical and have no rival, though their senses may differ.`}
        </small>
        {job && <Progress job={job} inline />}
        {!job && sure > 1 && <Button onPress={() => void acceptSure()}>Accept all identical names</Button>}
      </div>
      <Proposals {...list} heading={`In ${other.name}`} alternatives={ALTERNATIVES} next={next} />
    </>
  );
}
