import { useState, type FormEvent, type ReactNode } from 'react';
import { isNarrowed } from '../../../contract/narrowing';
import type { Context } from '../../../contract/selection';
import { periodName } from '../../../contract/trend-views';
import { ranges, splitRanges, type Trends } from '../../../contract/trends';
import { Button } from '../../components/Button';
import { describeSet } from '../../components/conditions';
import { Choice, TextField } from '../../components/fields';
import { Flyout } from '../../components/Flyout';
import { useDocumentCount } from '../../components/useDocumentCount';
import { SetButton, SetEditor, SetSize } from '../keywords/SetEditor';
import { useWorkspace } from '../shell/workspace-context';
import type { TrendControls } from './useTrendDraft';

export function CollectionPicker({ draft, changeSelection }: TrendControls): ReactNode {
  const { target } = draft.settings.selection;
  const documents = useDocumentCount(target);
  return (
    <Flyout
      title="The documents to follow over time"
      trigger={<SetButton part="Documents" text={describeSet(target)} documents={documents} locked={false} />}
    >
      <SetEditor set={target} onChange={(set) => changeSelection({ target: set })} />
      <SetSize documents={documents} ifNone="No document meets every condition." />
    </Flyout>
  );
}

type PeriodProps = TrendControls & { by: Trends['by'] | undefined };

export function PeriodPicker(props: PeriodProps): ReactNode {
  const periods = props.draft.settings.periods ?? props.by ?? 'year';
  const text = Array.isArray(periods) ? periods.map(periodName).join(', ') : periods;
  return (
    <Flyout
      title="Periods"
      trigger={<SetButton part="Periods" text={text} documents={undefined} locked={false} />}
    >
      <PeriodEditor {...props} />
    </Flyout>
  );
}

function PeriodEditor({ draft, changeSettings, by }: PeriodProps): ReactNode {
  const { periods } = draft.settings;
  // Ranges become the periods only once there are some.
  const [isOwn, setOwn] = useState(Array.isArray(periods));
  const [text, setText] = useState(Array.isArray(periods) ? periods.join(', ') : '');
  const [problem, setProblem] = useState<string>();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const { data, error } = ranges.safeParse(splitRanges(text));
    setProblem(error?.issues[0].message);
    if (data) changeSettings({ periods: data });
  }

  function chooseStep(step: 'year' | 'month'): void {
    setOwn(false);
    changeSettings({ periods: step });
  }

  return (
    <>
      <div role="radiogroup" aria-label="Kind of period">
        {(['year', 'month'] as const).map((step) => (
          <Choice
            key={step}
            group="periods"
            checked={!isOwn && (periods ?? by) === step}
            onChange={() => chooseStep(step)}
          >
            Each {step}
          </Choice>
        ))}
        <Choice group="periods" checked={isOwn} onChange={() => setOwn(true)}>
          My own periods
        </Choice>
      </div>
      {isOwn && (
        <form className="stack" onSubmit={submit}>
          <TextField
            label="Periods, with commas between"
            hint="Years or months, such as 2006-2012, 2013-2020 or 2025-01 to 2025-06."
            value={text}
            onChange={setText}
          />
          {problem && (
            <p role="alert" className="warning-text">
              {problem}
            </p>
          )}
          <div className="actions">
            <Button type="submit" variant="primary">
              Use these periods
            </Button>
          </div>
        </form>
      )}
    </>
  );
}

export function BackgroundPicker({ draft, changeSettings }: TrendControls): ReactNode {
  const { corpora } = useWorkspace();
  const { within, selection } = draft.settings;
  const { target, context } = selection;
  const wider = !within && context.kind === 'documents' ? context : null;
  const widen = (next: Context): void =>
    changeSettings({ within: false, selection: { ...selection, context: next } });
  const other = isNarrowed(target) ? undefined : corpora.find(({ name }) => name !== target.corpus);
  const text = wider ? `these and ${describeSet(wider)}` : 'all these documents';
  return (
    <Flyout
      title="Background: what a period’s keywords should stand out from"
      trigger={<SetButton part="Background" text={text} documents={undefined} locked={false} />}
    >
      <div role="radiogroup" aria-label="Kind of background">
        <Choice group="background" checked={!wider} onChange={() => changeSettings({ within: true })}>
          All these documents
        </Choice>
        <Choice
          group="background"
          checked={wider !== null}
          onChange={() => widen({ kind: 'documents', corpus: other?.name ?? target.corpus, where: [] })}
        >
          These and a wider context
        </Choice>
      </div>
      {wider && <SetEditor set={wider} onChange={(set) => widen({ kind: 'documents', ...set })} />}
      <p className="muted">
        {wider
          ? 'Keywords show what sets a period apart from the wider context too. Rates and changes stay the same.'
          : 'Keywords show what sets a period apart from the others.'}
      </p>
    </Flyout>
  );
}
