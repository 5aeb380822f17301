import { useId, type ReactNode } from 'react';
import type { ExportFormat } from '../../../../contract/publishing';
import { Choice, Select } from '../../../components/fields';
import { counted } from '../../../components/format';
import { useVocabulary } from '../vocabulary-context';

export function Card({
  title,
  wide,
  children,
}: {
  title: string;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className={wide ? 'publish-card wide' : 'publish-card'} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function FormatSelect({
  formats,
  value,
  onChange,
}: Props<ExportFormat> & { formats: ExportFormat[] }): ReactNode {
  return (
    <Select
      label="Format"
      hideLabel
      value={value.id}
      options={formats.map(({ id, name, extensions }) => [id, `${name} · .${extensions[0]}`])}
      onChange={(chosen) => onChange(formats.find(({ id }) => id === chosen) ?? value)}
    />
  );
}

export function CandidatesChoice({ value, onChange }: Props<boolean>): ReactNode {
  const { candidates } = useVocabulary().overview;
  if (candidates === 0) return null;
  return (
    <Choice checked={value} onChange={onChange}>
      Include {counted(candidates, 'candidate')}
    </Choice>
  );
}
