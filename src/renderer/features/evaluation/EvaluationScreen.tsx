import { Plus } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { scoreTable } from '../../../contract/evaluation-tables';
import { Button } from '../../components/Button';
import { ExportMenu } from '../../components/results/ExportMenu';
import { useWorkspace } from '../shell/workspace-context';
import { EvaluationResults } from './EvaluationResults';
import { SavedEvaluations } from './SavedEvaluations';
import { Setup } from './Setup';
import './evaluation.css';

export function EvaluationScreen(): ReactNode {
  const { shown, show } = useWorkspace().evaluating;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone, and the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, [shown]);
  return (
    <>
      <div className="toolbar">
        <h1 ref={heading} tabIndex={-1} className="evaluation-heading">
          Evaluation
        </h1>
        <span className="muted clip grow" title={shown?.title}>
          {shown?.title}
        </span>
        {shown && (
          <Button icon={Plus} onPress={() => show(null)}>
            New evaluation
          </Button>
        )}
        <SavedEvaluations />
        {shown && <ExportMenu name="Evaluation" table={() => scoreTable(shown)} />}
      </div>
      {shown ? <EvaluationResults key={shown.id} evaluation={shown} /> : <Setup />}
    </>
  );
}
