import type { ReactNode } from 'react';
import { parseGridValues } from '../../../contract/grid-values';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Choice, Select, TextField } from '../../components/fields';
import { counted } from '../../components/format';
import type { Property } from '../../components/OptionsForm';
import { useWorkspace } from '../shell/workspace-context';
import { FoldsField } from './contender-parts';
import { RunBar } from './form-parts';
import { KeyphraseFields, useKeyphraseTrial } from './KeyphraseFields';

/** Every method has this option, and none matters more. */
const AT_FIRST = { maxWords: '1, 2, 3, 4' };

export function SearchForm(): ReactNode {
  const { draft, change, run, job } = useWorkspace().evaluating;
  const trial = useKeyphraseTrial();
  const { data: methods = [] } = useCall('extraction.methods', {});
  const method = methods.find(({ id }) => id === draft.search?.method) ?? methods.at(0);
  if (!method) return null;
  const { properties = {} } = method.options as { properties?: Record<string, Property> };
  const values: Record<string, string> = draft.search?.values ?? AT_FIRST;
  const tried = Object.entries(values)
    .map(([name, typed]) => [name, parseGridValues(typed)] as const)
    .filter(([, list]) => list.length > 0);
  const count = tried.reduce((product, [, list]) => product * list.length, 1);
  const grid = Object.fromEntries(tried);

  return (
    <>
      <fieldset className="keyphrase-form" disabled={job !== null}>
        <div className="stack loose">
          <KeyphraseFields />
          <FoldsField
            label="Held-out check"
            hint="Each is scored with the settings that did best on the rest."
          />
        </div>
        <div className="stack loose">
          <Select
            label="Method"
            hint={method.summary}
            value={method.id}
            options={methods.map(
              ({ id, name, technicalName }) => [id, `${name} (${technicalName})`] as const,
            )}
            onChange={(id) => change({ search: { method: id, values: AT_FIRST } })}
          />
          <div className="grid-options">
            {Object.entries(properties).map(([name, property]) => (
              <ValuesField
                key={name}
                property={{ title: name, ...property }}
                typed={values[name] ?? ''}
                onChange={(typed) =>
                  change({ search: { method: method.id, values: { ...values, [name]: typed } } })
                }
              />
            ))}
          </div>
        </div>
      </fieldset>
      <RunBar
        label="Search"
        summary={`${counted(count, 'combination')} to try`}
        onRun={() =>
          run((options) => call('evaluations.search', { ...trial, method: method.id, grid }, options))
        }
      />
    </>
  );
}

interface FieldProps {
  property: Property & { title: string };
  typed: string;
  onChange: (typed: string) => void;
}

function ValuesField({ property, typed, onChange }: FieldProps): ReactNode {
  const usual = String(property.default);
  const listed = parseGridValues(typed).map(String);
  const choices = (property.type === 'boolean' ? [true, false] : property.enum)?.map(String);
  if (!choices)
    return (
      <TextField
        label={property.title}
        placeholder={usual}
        hint={
          listed.length > 0
            ? `${counted(listed.length, 'value')} to try. The default is ${usual}.`
            : 'List values to try, with commas between them.'
        }
        value={typed}
        onChange={onChange}
      />
    );
  const ticked = listed.length > 0 ? listed : [usual];
  return (
    <fieldset className="field">
      <legend>{property.title}</legend>
      {choices.map((choice) => (
        <Choice
          key={choice}
          checked={ticked.includes(choice)}
          onChange={(isOn) =>
            onChange(choices.filter((one) => (one === choice ? isOn : ticked.includes(one))).join())
          }
        >
          {{ true: 'on', false: 'off' }[choice] ?? choice}
        </Choice>
      ))}
    </fieldset>
  );
}
