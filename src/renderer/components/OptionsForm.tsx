import type { ReactNode } from 'react';
import { Input, Label, NumberField, Text } from 'react-aria-components';
import { Choice, Select } from './fields';

type Options = Record<string, unknown>;

/** The part of JSON Schema that methods describe their options in. */
export interface Property {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  /** Plain words for the choices. */
  labels?: Record<string, string>;
  minimum?: number;
  maximum?: number;
}

interface Props {
  schema: { properties?: Record<string, Property> };
  /** Only the options that were changed. */
  value: Options;
  onChange: (value: Options) => void;
}

/** A method's options, from their JSON Schema: switches, choices and numbers. */
export function OptionsForm({ schema, value, onChange }: Props): ReactNode {
  return Object.entries(schema.properties ?? {}).map(([name, property]) => (
    <OptionField
      key={name}
      property={{ title: name, ...property }}
      value={value[name] ?? property.default}
      onChange={(changed) => onChange({ ...value, [name]: changed })}
    />
  ));
}

interface FieldProps {
  property: Property & { title: string };
  value: unknown;
  onChange: (value: unknown) => void;
}

function OptionField({ property, value, onChange }: FieldProps): ReactNode {
  const { type, title, description, enum: choices } = property;
  if (choices) {
    return (
      <Select
        label={title}
        hint={description}
        value={String(value)}
        options={choices.map((choice) => [
          String(choice),
          property.labels?.[String(choice)] ?? String(choice),
        ])}
        onChange={(text) => onChange(choices.find((choice) => String(choice) === text))}
      />
    );
  }
  if (type === 'boolean') {
    return (
      <div className="field">
        <Choice checked={value === true} onChange={onChange}>
          {title}
        </Choice>
        {description && <small>{description}</small>}
      </div>
    );
  }
  return (
    <NumberField
      className="field"
      value={Number(value)}
      minValue={property.minimum}
      maxValue={property.maximum}
      formatOptions={{ maximumFractionDigits: type === 'integer' ? 0 : 6 }}
      onChange={(number) => onChange(Number.isNaN(number) ? property.default : number)}
    >
      <Label>{title}</Label>
      <Input />
      {description && (
        <Text slot="description" elementType="small">
          {description}
        </Text>
      )}
    </NumberField>
  );
}
