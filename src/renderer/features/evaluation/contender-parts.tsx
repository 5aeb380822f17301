import type { ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import type { Contender } from '../../../contract/evaluation';
import type { ModelSummary } from '../../../contract/models';
import { Choice, Select, WholeNumber } from '../../components/fields';
import { counted } from '../../components/format';
import { useLikelyCorpus, type Answers } from '../indexing/useLikelyCorpus';
import { useWorkspace } from '../shell/workspace-context';

const FOLDS = [2, 3, 5, 10];

export interface Offer {
  contender: Contender;
  name: string;
  summary: string;
  /** Shown on pointing at it. */
  more?: string;
  learns?: boolean;
}

export const modelOffer = ({ id, name, documents, sets }: ModelSummary): Offer => ({
  contender: { model: id },
  name,
  summary: `Trained on ${counted(documents, 'document')} in ${[...new Set(sets.map(({ corpus }) => corpus))].join(', ')}.`,
});

export const asContender = (method: string): Contender => ({ method, options: {} });

/** Those that are wanted and still on offer. */
export const chosenOffers = (offers: Offer[], wanted: Contender[]): Offer[] =>
  offers.filter(({ contender }) =>
    wanted.some((other) => JSON.stringify(contender) === JSON.stringify(other)),
  );

/** The set in the form, or the corpus with the most answers until one is chosen. */
export function useChosenSet(answers: Answers): DocumentSet {
  const { corpora, evaluating } = useWorkspace();
  const { set } = evaluating.draft;
  const likely = useLikelyCorpus(answers, 'learn');
  return set && corpora.some(({ name }) => name === set.corpus) ? set : { corpus: likely, where: [] };
}

interface OffersProps {
  offers: Offer[];
  chosen: Contender[];
  onChange: (chosen: Contender[]) => void;
}

export function Offers({ offers, chosen, onChange }: OffersProps): ReactNode {
  return offers.map(({ contender, name, summary, more }) => (
    <Choice
      key={JSON.stringify(contender)}
      checked={chosen.includes(contender)}
      onChange={(isOn) =>
        onChange(isOn ? [...chosen, contender] : chosen.filter((other) => other !== contender))
      }
    >
      <span title={more}>
        {name} <small>{summary}</small>
      </span>
    </Choice>
  ));
}

export function DepthField({ k }: { k: number }): ReactNode {
  const { change } = useWorkspace().evaluating;
  return (
    <div className="row">
      Score the first
      <WholeNumber
        label="Suggestions to score"
        maxValue={100}
        value={k}
        onChange={(next) => change({ k: next ?? k })}
      />
      for each document
    </div>
  );
}

export function FoldsField({ label, hint }: { label: string; hint: string }): ReactNode {
  const { draft, change } = useWorkspace().evaluating;
  return (
    <Select
      label={label}
      hint={`The documents are dealt into ${draft.folds} parts. ${hint}`}
      value={String(draft.folds)}
      options={FOLDS.map((count) => [String(count), `${count} folds`] as const)}
      onChange={(count) => change({ folds: Number(count) })}
    />
  );
}

export function LearningFields(): ReactNode {
  const { draft, change } = useWorkspace().evaluating;
  return (
    <>
      <FoldsField
        label="Cross-validation"
        hint="A method is tested on each part after learning from the rest."
      />
      <Choice checked={draft.learningCurve} onChange={(isOn) => change({ learningCurve: isOn })}>
        <span>
          Draw a learning curve{' '}
          <small>Shows whether indexing more documents would help. It takes longer.</small>
        </span>
      </Choice>
    </>
  );
}
