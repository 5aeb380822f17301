import { CircleCheck, RefreshCw, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../../bridge/queries';
import { Button } from '../../../components/Button';
import { describeSet } from '../../../components/conditions';
import { Select } from '../../../components/fields';
import { EmptyState } from '../../../components/States';
import { useWorkspace } from '../../shell/workspace-context';
import { useVocabulary } from '../vocabulary-context';
import { Fetched } from '../../../components/Fetched';
import { SectionControls } from './SectionControls';
import { Triage } from './Triage';
import { useGrowing } from './useGrowing';

export const TriageSection = (): ReactNode => <SelectionTriage gaps={false} />;
export const GapsSection = (): ReactNode => <SelectionTriage gaps />;

function SelectionTriage({ gaps }: { gaps: boolean }): ReactNode {
  const { vocabulary } = useVocabulary();
  const { draft, show } = useWorkspace();
  const [growing, change] = useGrowing();
  const { data: runs } = useCall('runs.list', {});
  if (!runs) return null;
  const run = runs.find(({ id }) => id === growing.run) ?? (draft.settings ? undefined : runs.at(0));
  const source = run ? { run: run.id } : draft.settings && { settings: draft.settings };
  if (!source) {
    return (
      <EmptyState
        icon={Tags}
        title="A thesaurus grows from a corpus"
        actions={<Button onPress={() => show('corpora')}>Go to Corpora</Button>}
      >
        Import some documents. Their keywords will wait here, to become concepts with one key each.
      </EmptyState>
    );
  }

  const current = draft.settings
    ? [['', `Current keywords: ${describeSet(draft.settings.target)}`] as const]
    : [];
  const relations = <Button onPress={() => change({ section: 'relations' })}>Propose relations</Button>;
  return (
    <>
      <SectionControls>
        <Select
          label="Keywords to work from"
          hideLabel
          value={run ? String(run.id) : ''}
          options={[...current, ...runs.map(({ id, name }) => [String(id), `Saved run: ${name}`] as const)]}
          onChange={(id) => change({ run: id ? Number(id) : null })}
        />
      </SectionControls>
      <Fetched
        name="growth.terms"
        input={{ of: vocabulary.id, source, gaps }}
        title={gaps ? 'Finding gaps' : 'Finding keywords'}
        failure={gaps ? 'The gaps could not be found' : 'No keywords were selected'}
      >
        {({ terms, notes }, again) =>
          terms.length === 0 ? (
            <EmptyState icon={CircleCheck} title={gaps ? 'No gaps' : 'No keywords'}>
              {notes.join(' ')} Choose other documents on the Keywords screen.
            </EmptyState>
          ) : (
            <Triage
              terms={terms}
              source={source}
              notes={notes}
              next={
                <>
                  <Button
                    variant="primary"
                    icon={gaps ? RefreshCw : undefined}
                    onPress={gaps ? again : () => change({ section: 'gaps' })}
                  >
                    {gaps ? 'Find more gaps' : 'Find the gaps'}
                  </Button>
                  {relations}
                </>
              }
            />
          )
        }
      </Fetched>
    </>
  );
}
