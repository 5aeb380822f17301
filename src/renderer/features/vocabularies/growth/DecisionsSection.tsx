import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Select } from '../../../components/fields';
import { EmptyState } from '../../../components/States';
import { useVocabulary } from '../vocabulary-context';
import { Fetched } from '../../../components/Fetched';
import { SectionControls } from './SectionControls';
import { Triage } from './Triage';

const KINDS = [
  ['', 'All decisions'],
  ['later', 'Left for later'],
  ['rejected', 'Rejected'],
  ['concept', 'New concepts'],
  ['synonym', 'Synonyms'],
] as const;

export function DecisionsSection(): ReactNode {
  const { vocabulary } = useVocabulary();
  const [only, setOnly] = useState<(typeof KINDS)[number][0]>('');
  return (
    <>
      <SectionControls>
        <Select label="Decisions to show" hideLabel value={only} options={KINDS} onChange={setOnly} />
      </SectionControls>
      <Fetched
        name="growth.decisions"
        input={{ of: vocabulary.id, only: only || null }}
        title="Listing the decisions"
        failure="The decisions could not be read"
      >
        {({ terms }) =>
          terms.length === 0 ? (
            <EmptyState icon={ListChecks} title={only ? 'No such decisions' : 'No decisions yet'}>
              What you decide in Triage is kept here and applies to every later run. You can change it with
              the same keys.
            </EmptyState>
          ) : (
            <Triage terms={terms} source={null} notes={[]} next={null} />
          )
        }
      </Fetched>
    </>
  );
}
