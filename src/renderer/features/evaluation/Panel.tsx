import type { ReactNode } from 'react';
import type { Estimate } from '../../../contract/evaluation';
import { formatInterval, formatScore } from '../../../contract/evaluation-tables';
import { ExportMenu } from '../../components/results/ExportMenu';
import type { Exportable } from '../../components/results/useExports';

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
