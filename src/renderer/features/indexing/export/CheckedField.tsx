import { useId, useState, type ReactNode } from 'react';
import type { z } from 'zod';

interface Props<Value> {
  label: string;
  hint?: string;
  placeholder?: string;
  initial: string;
  schema: z.ZodType<Value>;
  onChange: (value: Value) => void;
}

/** Passes on only what the schema takes, and otherwise says why not. On leaving, it shows the value in force. */
export function CheckedField<Value>({
  label,
  hint,
  placeholder,
  initial,
  schema,
  onChange,
}: Props<Value>): ReactNode {
  const id = useId();
  const [{ text, taken }, setTyped] = useState({ text: initial, taken: initial });
  const problem = schema.safeParse(text).error?.issues[0].message;

  function type(next: string): void {
    const result = schema.safeParse(next);
    setTyped({ text: next, taken: result.success ? next : taken });
    if (result.success) onChange(result.data);
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="text"
        spellCheck={false}
        placeholder={placeholder}
        value={text}
        aria-invalid={problem !== undefined}
        aria-describedby={`${id}-hint`}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped({ text: taken, taken })}
      />
      <small id={`${id}-hint`} className={problem && 'warning-text'} aria-live="polite">
        {problem ?? hint}
      </small>
    </div>
  );
}
