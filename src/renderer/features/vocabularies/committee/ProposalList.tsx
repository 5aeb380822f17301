import { useId, useState, type ReactNode } from 'react';
import type { Obstacles, Proposal } from '../../../../contract/committee';
import { Button } from '../../../components/Button';
import { formatCount } from '../../../components/format';
import { DifferenceLines } from '../DifferenceView';

const AT_A_TIME = 100;

interface Props {
  proposals: Proposal[];
  ticked: Set<number>;
  obstacles: Obstacles;
  onChange: (ticked: Set<number>) => void;
}

export function ProposalList({ proposals, ticked, obstacles, onChange }: Props): ReactNode {
  // The indexes are fixed as a filter is chosen, so that a row does not vanish once it is dealt with.
  const [filter, setFilter] = useState<{ name: string; indexes: number[] } | null>(null);
  const [shown, setShown] = useState(AT_A_TIME);
  const all = [...proposals.keys()];
  const filters = Object.entries({
    'Need a look': all.filter(
      (i) => obstacles[i] ?? proposals[i].fault ?? proposals[i].conflict ?? proposals[i].caution,
    ),
    'New concepts': all.filter((i) => proposals[i].kind === 'new'),
    Comments: all.filter((i) => proposals[i].kind === 'comment'),
  }).filter(([name, indexes]) => indexes.length > 0 || name === filter?.name);
  const listed = filter?.indexes ?? all;
  const groups = [...Map.groupBy(listed, (i) => proposals[i].group).values()];
  const tick = (indexes: number[], isTicked: boolean): void =>
    onChange(isTicked ? ticked.union(new Set(indexes)) : ticked.difference(new Set(indexes)));

  return (
    <div className="difference">
      <div className="row">
        {filters.map(([name, indexes]) => (
          <Button
            key={name}
            aria-pressed={name === filter?.name}
            onPress={() => setFilter(name === filter?.name ? null : { name, indexes })}
          >
            {name} <span className="badge">{formatCount(indexes.length)}</span>
          </Button>
        ))}
        <Button
          variant="quiet"
          className="review-all"
          onPress={() =>
            tick(
              listed.filter((i) => !proposals[i].fault),
              true,
            )
          }
        >
          Tick all
        </Button>
        <Button variant="quiet" onPress={() => tick(listed, false)}>
          Untick all
        </Button>
      </div>
      <div className="difference-rows" role="region" aria-label="Changes" tabIndex={0}>
        {groups.slice(0, shown).map((indexes) => {
          const { group, label, place } = proposals[indexes[0]];
          return (
            <section key={group}>
              <h3>
                <bdi>{label}</bdi>{' '}
                {indexes.some((i) => proposals[i].kind === 'new') && <span className="badge added">New</span>}{' '}
                <small>{place}</small>
              </h3>
              {indexes.map((i) => (
                <ProposalRow
                  key={i}
                  proposal={proposals[i]}
                  isTicked={ticked.has(i)}
                  obstacle={ticked.has(i) ? obstacles[i] : undefined}
                  onChange={(isTicked) => tick([i], isTicked)}
                />
              ))}
            </section>
          );
        })}
        {shown < groups.length && <Button onPress={() => setShown(shown + 2 * AT_A_TIME)}>Show more</Button>}
      </div>
    </div>
  );
}

interface RowProps {
  proposal: Proposal;
  isTicked: boolean;
  obstacle?: string;
  onChange: (isTicked: boolean) => void;
}

function ProposalRow({ proposal, isTicked, obstacle, onChange }: RowProps): ReactNode {
  const { kind, lines, conflict, caution, fault } = proposal;
  const id = useId();
  const bar = fault ?? obstacle;
  return (
    <label className="proposal" data-refused={!isTicked || bar ? '' : undefined}>
      <input
        type="checkbox"
        aria-labelledby={id}
        checked={isTicked}
        disabled={fault !== undefined}
        onChange={(event) => onChange(event.target.checked)}
      />
      <div id={id}>
        {kind === 'comment' ? (
          <p className="proposal-comment">
            <span className="muted">Comment</span>
            <span>
              <bdi>{lines[0].value}</bdi> <small>Tick to keep it as an editorial note.</small>
            </span>
          </p>
        ) : (
          <DifferenceLines lines={lines} />
        )}
        {conflict && (
          <p className="warning-text">
            <strong>Conflict.</strong> {conflict}
          </p>
        )}
        {bar && (
          <p className="proposal-bar">
            <strong>Cannot be made.</strong> {bar}
          </p>
        )}
        {caution && !bar && <p className="muted">{caution}</p>}
      </div>
    </label>
  );
}
