import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CandidateList, CandidateSource } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { Choice, Select, WholeNumber } from '../../components/fields';
import { Flyout } from '../../components/Flyout';
import type { ControlProps } from './controls';
import { countChanged, FOLDED_DEFAULTS } from './folded-settings';
import { ListPicker } from './ListPicker';
import { TermList } from './TermList';
import { useCandidateVocabularies, withCandidates } from './useCandidateVocabularies';

const SOURCES: [CandidateSource, string][] = [
  ['noun-phrases', 'Noun phrases'],
  ['mined', 'Phrases that recur (mined)'],
];

export function MoreSettings(props: ControlProps): ReactNode {
  const changed = countChanged(props.settings);
  return (
    <Flyout
      title="Settings"
      placement="bottom end"
      wide
      trigger={
        <Button variant="quiet" icon={SlidersHorizontal}>
          Settings {changed > 0 && <span className="badge">{changed} changed</span>}
        </Button>
      }
    >
      <fieldset className="columns wide-gap" disabled={props.locked}>
        <RankingSettings {...props} />
        <CandidateSettings {...props} />
        <ReferenceSettings {...props} />
      </fieldset>
      {!props.locked && (
        <div className="actions">
          <Button onPress={() => props.change(FOLDED_DEFAULTS)}>Use the default settings</Button>
        </div>
      )}
    </Flyout>
  );
}

function RankingSettings({ settings, change }: ControlProps): ReactNode {
  const { data: methods = [] } = useCall('selection.methods', {});
  const method = methods.find(({ id }) => id === settings.method);
  return (
    <div className="stack loose">
      <Select
        label="Method"
        value={settings.method}
        options={methods.map(({ id, name }) => [id, `${name} (${id})`] as const)}
        hint={method && `${method.summary} ${method.technicalName}: ${method.citation}`}
        onChange={(id) => change({ method: id })}
      />
      <Select
        label="Terms are related when they share"
        value={settings.unit ?? ''}
        options={[
          ['', 'Whichever suits the target'],
          ['document', 'A document'],
          ['passage', 'A passage of about 200 words'],
        ]}
        onChange={(unit) => change({ unit: unit || null })}
      />
      <Select
        label="Mixture solver"
        value={settings.solver}
        options={[
          ['exact', 'Exact'],
          ['em', 'Step by step (EM), as in the paper'],
        ]}
        hint="Both head for the same answer. Exact is quicker."
        onChange={(solver) => change({ solver })}
      />
    </div>
  );
}

function CandidateSettings({ settings, change }: ControlProps): ReactNode {
  const { sources, candidates, minDf } = settings;
  const vocabularies = useCandidateVocabularies() ?? [];
  const isOnlySource = (source: CandidateSource): boolean =>
    candidates === null && sources.length === 1 && sources[0] === source;
  const toggle = (source: CandidateSource, on: boolean): void =>
    change({
      sources: SOURCES.map(([id]) => id).filter((id) => (id === source ? on : sources.includes(id))),
    });

  return (
    <div className="stack loose">
      <fieldset className="field">
        <legend>Candidates</legend>
        {SOURCES.map(([id, name]) => (
          <Choice
            key={id}
            checked={sources.includes(id)}
            disabled={isOnlySource(id)}
            onChange={(on) => toggle(id, on)}
          >
            {name}
          </Choice>
        ))}
      </fieldset>
      <ListPicker
        kind="terms"
        label="Your own candidates"
        none="None"
        hint="A vocabulary, or one term a line. Untick the sources above to choose from it alone."
        value={candidates}
        onChange={(list) => change(withCandidates(settings, list))}
        vocabularies={{ all: vocabularies, onChange: (list) => change(withCandidates(settings, list)) }}
      />
      <div className="row">
        <span>Found in at least</span>
        <WholeNumber
          label="Least number of documents"
          placeholder="auto"
          value={minDf}
          maxValue={1_000_000}
          onChange={(value) => change({ minDf: value })}
        />
        <span>documents</span>
      </div>
    </div>
  );
}

function ReferenceSettings({ settings: { reference, referenceList }, change }: ControlProps): ReactNode {
  const vocabularies = useCandidateVocabularies() ?? [];
  const choose = (list: CandidateList | null): void => change({ referenceList: list });
  return (
    <>
      <TermList
        label="Reference terms"
        verb="Add"
        hint="Categories that you already know. Each list is scored by how well it matches them."
        terms={reference}
        onAdd={(terms) => change({ reference: [...new Set([...reference, ...terms])] })}
        onRemove={(term) => change({ reference: reference.filter((other) => other !== term) })}
      />
      <ListPicker
        kind="terms"
        label="Reference list"
        adding="From a file…"
        none="None"
        hint="A vocabulary, or one term a line. It counts towards representativeness only."
        value={referenceList}
        onChange={choose}
        vocabularies={{ all: vocabularies, onChange: choose }}
      />
    </>
  );
}
