import type { ReactNode } from 'react';
import { describeSet } from '../../components/conditions';
import { Flyout, type Opening } from '../../components/Flyout';
import { useDocumentCount } from '../../components/useDocumentCount';
import type { ControlProps } from './controls';
import { SetButton, SetEditor, SetSize } from './SetEditor';

export function TargetPicker({
  settings: { target },
  change,
  locked,
  opening,
}: ControlProps & { opening: Opening }): ReactNode {
  const count = useDocumentCount(locked ? null : target);
  const documents = locked ? undefined : count;
  return (
    <Flyout
      title="Target: the documents to describe"
      opening={opening}
      trigger={<SetButton part="Target" text={describeSet(target)} documents={documents} locked={locked} />}
    >
      <SetEditor set={target} onChange={(set) => change({ target: set })} />
      <SetSize documents={documents} ifNone="No document meets every condition." />
    </Flyout>
  );
}
