import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import { MOST_KEYPHRASES, MOST_SIDE_BY_SIDE } from '../../../contract/keyphrases';
import { Button } from '../../components/Button';
import { describeSet } from '../../components/conditions';
import { Choice, Select, WholeNumber } from '../../components/fields';
import { Flyout } from '../../components/Flyout';
import { OptionsForm } from '../../components/OptionsForm';
import { useDocumentCount } from '../../components/useDocumentCount';
import { SetButton, SetEditor, SetSize } from '../keywords/SetEditor';
import { useWorkspace } from '../shell/workspace-context';
import type { Extractor, Extractors } from './extractors';
import { NeedsDownload } from './NeedsDownload';

export function DocumentsPicker({ set }: { set: DocumentSet }): ReactNode {
  const { go } = useWorkspace().keyphrases;
  const documents = useDocumentCount(set);
  return (
    <Flyout
      title="The documents to describe"
      trigger={<SetButton part="Documents" text={describeSet(set)} documents={documents} locked={false} />}
    >
      <SetEditor set={set} onChange={(changed) => go({ set: changed, row: 0 })} />
      <SetSize documents={documents} ifNone="No document meets every condition." />
    </Flyout>
  );
}

export function PickerButton({ part, text }: { part: string; text: string }): ReactNode {
  return (
    <Button className="set-button shrink">
      <span className="set-part">{part}</span> <strong className="clip">{text}</strong>
      <ChevronDown aria-hidden />
    </Button>
  );
}

export function MethodPicker({ all, chosen }: Extractors): ReactNode {
  const { options, go } = useWorkspace().keyphrases;
  const changed = options[chosen.id] ?? {};
  const change = (value: typeof changed): void => go({ options: { ...options, [chosen.id]: value } });
  const isChanged = Object.keys(changed).length > 0;
  return (
    <>
      <Flyout
        title="How keyphrases are found"
        trigger={<PickerButton part="Method" text={chosen.name + (isChanged ? ', adjusted' : '')} />}
      >
        <Select
          label="Method"
          hint={chosen.summary}
          value={chosen.id}
          options={all.map(({ id, label }) => [id, label] as const)}
          onChange={(extractor) => go({ extractor })}
        />
        {chosen.isUnavailable && <NeedsDownload />}
        <OptionsForm key={chosen.id} schema={chosen.options} value={changed} onChange={change} />
        {'method' in chosen.using && (
          <Button isDisabled={!isChanged} onPress={() => change({})}>
            Restore the defaults
          </Button>
        )}
      </Flyout>
      <HowMany />
    </>
  );
}

export function ComparedPicker({ all, compared }: { all: Extractor[]; compared: Extractor[] }): ReactNode {
  const { go } = useWorkspace().keyphrases;
  const ids = compared.map(({ id }) => id);
  return (
    <>
      <Flyout
        title={`Compare up to ${MOST_SIDE_BY_SIDE} methods`}
        wide
        trigger={<PickerButton part="Methods" text={compared.map(({ name }) => name).join(', ')} />}
      >
        <div className="columns tight compared-choices">
          {all.map(({ id, name, gloss, isUnavailable }) => (
            <Choice
              key={id}
              checked={ids.includes(id)}
              disabled={
                ids.includes(id) ? ids.length === 1 : ids.length === MOST_SIDE_BY_SIDE || isUnavailable
              }
              onChange={(isOn) => go({ compared: isOn ? [...ids, id] : ids.filter((other) => other !== id) })}
            >
              <span className="clip">
                {name} <small className="clip">{gloss}</small>
              </span>
            </Choice>
          ))}
        </div>
        <small>Each has the options that it was given on the Document tab.</small>
      </Flyout>
      <HowMany />
    </>
  );
}

function HowMany(): ReactNode {
  const { k, go } = useWorkspace().keyphrases;
  return (
    <div className="row how-many">
      <WholeNumber
        label="Keyphrases for each document"
        maxValue={MOST_KEYPHRASES}
        value={k}
        onChange={(next) => go({ k: next ?? k })}
      />
      <span className="muted">phrases</span>
    </div>
  );
}
