import { useId, type ReactNode } from 'react';

interface Props {
  label: string;
  hint?: string;
  rows: number;
  autoFocus?: boolean;
  value: string;
  onChange: (value: string) => void;
}

export function TextArea({ label, hint, onChange, ...rest }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="lines"
        spellCheck={false}
        aria-describedby={hint ? `${id}-hint` : undefined}
        {...rest}
        onChange={(event) => onChange(event.target.value)}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
