import type { ReactNode } from 'react';
import type { ContenderResult, Estimate } from '../../../contract/evaluation';
import { formatInterval, formatScore } from '../../../contract/evaluation-tables';
import { ExportMenu } from '../../components/results/ExportMenu';
import type { Exportable } from '../../components/results/useExports';
import { seriesColour } from './wording';

interface Props extends Omit<Exportable, 'name'> {
  title: string;
  controls?: ReactNode;
  children: ReactNode;
}

/** A table or chart under its heading, with its way out. */
export function Panel({ title, controls, children, ...exportable }: Props): ReactNode {
  return (
    <section className="evaluation-panel" aria-label={title}>
      <div className="row">
        <h2 className="grow clip">{title}</h2>
        {controls}
        <ExportMenu label={`Export: ${title}`} name={title} {...exportable} />
      </div>
      {children}
    </section>
  );
}

export function EstimateCell({ estimate }: { estimate: Estimate }): ReactNode {
  return (
    <td className="number">
      {formatScore(estimate.value)} <small>{formatInterval(estimate)}</small>
    </td>
  );
}

export function Swatch({ colour }: { colour: string }): ReactNode {
  return <span className="evaluation-swatch" style={{ background: colour }} />;
}

/** A score as a bar, with its interval as a whisker. `most` is the value at the full width. */
export function EstimateBar({
  estimate: { value, low, high },
  most,
  colour,
}: {
  estimate: Estimate;
  most: number;
  colour: string;
}): ReactNode {
  const along = (score: number): string => `${most > 0 ? (100 * score) / most : 0}%`;
  return (
    <span className="estimate-bar" aria-hidden>
      <span style={{ width: along(value), background: colour }} />
      <span className="whisker" style={{ left: along(low), width: along(high - low) }} />
    </span>
  );
}

export function ContenderCell({
  contender: { name, technicalName },
  place,
  children,
}: {
  contender: ContenderResult;
  place: number;
  children?: ReactNode;
}): ReactNode {
  return (
    <td className="wraps contender">
      <Swatch colour={seriesColour(place)} />
      {name}
      <small>
        {technicalName}
        {technicalName && children && ' · '}
        {children}
      </small>
    </td>
  );
}
