import { CalendarOff, Sparkle, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { changeTable } from '../../../contract/trend-tables';
import { factorOf, periodName } from '../../../contract/trend-views';
import { CHANGE_KINDS, type ChangeComparison, type ChangeKind, type Changes } from '../../../contract/trends';
import { Select } from '../../components/fields';
import { counted, formatCount, formatRate } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState } from '../../components/States';
import { useSteps } from '../../components/useSteps';
import { isSameTerm, spotAt, type ViewProps } from './view-props';

const KINDS = {
  new: { name: 'New', icon: Sparkle, meaning: 'hardly used before' },
  rising: { name: 'Rising', icon: TrendingUp, meaning: 'used more' },
  fading: { name: 'Fading', icon: TrendingDown, meaning: 'used less' },
};

const ROWS = { rowSize: 40 };

interface Props extends ViewProps {
  changes: Changes;
  comparison: ChangeComparison;
  onCompare: (comparison: ChangeComparison) => void;
}

export function ChangeLists(props: Props): ReactNode {
  const { trends, changes, comparison, onCompare } = props;
  const { baseline, baselines } = changes;
  const drawn = useSteps(CHANGE_KINDS.length);
  const held = trends.periods.filter(({ documents }) => documents > 0).toReversed();
  const documents = held.find(({ label }) => label === changes.period)?.documents ?? 0;
  const caption = baseline
    ? `${counted(documents, 'document')} against ${formatCount(baseline.documents)}`
    : '';
  return (
    <>
      <div className="view-bar">
        <span>In</span>
        <Select
          label="Period to look at"
          hideLabel
          value={changes.period}
          options={held.map(
            ({ label, partial }) => [label, periodName(label) + (partial ? ' (partial)' : '')] as const,
          )}
          onChange={(period) => onCompare({ ...comparison, period })}
        />
        {baseline && (
          <>
            <span>compared with</span>
            <Select
              label="Periods to compare with"
              hideLabel
              value={baseline.name}
              options={baselines.map(({ name }) => [name, name] as const)}
              onChange={(chosen) => {
                const { against } = baselines.find(({ name }) => name === chosen) ?? baseline;
                onCompare({ ...comparison, against });
              }}
            />
          </>
        )}
        <span className="muted grow clip" title={caption}>
          {caption}
        </span>
        <ExportMenu
          label="Export the changes"
          name={`Changes in ${periodName(changes.period)}`}
          table={() => changeTable(changes)}
        />
      </div>
      {!baseline ? (
        <EmptyState icon={CalendarOff} title={`Nothing comes before ${periodName(changes.period)}`}>
          Choose a later period, or divide the documents into shorter ones.
        </EmptyState>
      ) : (
        <div className="change-lists">
          {CHANGE_KINDS.slice(0, drawn).map((kind) => (
            <ChangeList key={kind} kind={kind} {...props} />
          ))}
        </div>
      )}
      {baseline && <p className="status-bar">Surest first. Rates are per million words, before → now.</p>}
    </>
  );
}

function ChangeList({ kind, changes, chosen, onChoose }: Props & { kind: ChangeKind }): ReactNode {
  const { name, icon: Icon, meaning } = KINDS[kind];
  const terms = changes[kind];
  const selected = terms.find((term) => isSameTerm(term, chosen))?.key;
  return (
    <section className={kind}>
      <div className="row">
        <Icon aria-hidden />
        <h2>{name}</h2>
        <small className="clip">{meaning}</small>
      </div>
      {terms.length === 0 ? (
        <p className="muted">None, beyond what chance would explain.</p>
      ) : (
        <Virtualizer layout={ListLayout} layoutOptions={ROWS}>
          <ListBox
            aria-label={`${name} terms`}
            selectionMode="single"
            selectionBehavior="replace"
            selectedKeys={selected ? [selected] : []}
            onSelectionChange={([key]) => {
              const term = terms.find((other) => other.key === key);
              // A term that has faded away has no passages in the period.
              if (term) onChoose(spotAt(term, term.now.count > 0 ? changes.period : null));
            }}
          >
            {terms.map((change) => {
              const { key, term, now, before, isClear } = change;
              return (
                <ListBoxItem key={key} id={key} textValue={term} className="change">
                  <span className="row">
                    <span className={`term grow clip ${isClear ? '' : 'muted'}`} title={term}>
                      {term}
                    </span>
                    <span className="factor number">{factorOf(change)}</span>
                  </span>
                  <small className="row">
                    <span className="grow clip tabular">
                      {formatRate(before.rate)} → {formatRate(now.rate)} · {counted(now.documents, 'doc')}
                    </span>
                    {!isClear && (
                      <span title="Among so many terms, some change this much by chance.">unsure</span>
                    )}
                  </small>
                </ListBoxItem>
              );
            })}
          </ListBox>
        </Virtualizer>
      )}
    </section>
  );
}
