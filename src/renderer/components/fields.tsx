import { useId, type ReactNode } from 'react';
import { Input, NumberField, type NumberFieldProps } from 'react-aria-components';

interface SelectProps<Value> {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, hideLabel, hint, value, options, onChange } = props;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={value}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface TextFieldProps {
  label: string;
  hint?: ReactNode;
  placeholder?: string;
  autoFocus?: boolean;
  /** Offered while typing. Any other value is taken too. */
  options?: string[];
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, hint, options, onChange, ...rest }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        list={options && `${id}-options`}
        aria-describedby={hint ? `${id}-hint` : undefined}
        {...rest}
        onChange={(event) => onChange(event.target.value)}
      />
      {options && (
        <datalist id={`${id}-options`}>
          {options.map((option) => (
            <option key={option} value={option} />
          ))}
        </datalist>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps {
  /** Names a group of radio buttons. Without one, this is a checkbox. */
  group?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Choice({ group, onChange, children, ...state }: ChoiceProps): ReactNode {
  const type = group ? 'radio' : 'checkbox';
  return (
    <label className="choice">
      <input type={type} name={group} {...state} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

interface WholeNumberProps extends Pick<NumberFieldProps, 'minValue' | 'maxValue' | 'isDisabled'> {
  label: string;
  placeholder?: string;
  value: number | null;
  onChange: (value: number | null) => void;
}

/** A number from 1 up, taken on Enter or on leaving the field. */
export function WholeNumber({ label, placeholder, value, onChange, ...rest }: WholeNumberProps): ReactNode {
  return (
    <NumberField
      aria-label={label}
      className="whole-number"
      minValue={1}
      step={1}
      value={value ?? NaN}
      onChange={(next) => onChange(Number.isNaN(next) ? null : next)}
      {...rest}
    >
      <Input placeholder={placeholder} />
    </NumberField>
  );
}

interface SliderProps {
  label: string;
  /** Rising values, evenly spaced along the track however uneven they are. */
  stops: readonly number[];
  value: number;
  disabled?: boolean;
  onChange: (value: number) => void;
}

export function StopSlider({ label, stops, value, disabled, onChange }: SliderProps): ReactNode {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={String(value)}
      max={stops.length - 1}
      value={distances.indexOf(Math.min(...distances))}
      disabled={disabled}
      onChange={(event) => onChange(stops[event.target.valueAsNumber])}
    />
  );
}
