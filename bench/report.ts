/** The greatest or the least ratio of ours to the peer's that meets the target. */
type Target = { atMost: number } | { atLeast: number };

export type Measurement = Target & {
  name: string;
  ours: number;
  peer: number;
  peerName: string;
  unit: 's' | 'MB' | '';
};

export const isMet = ({ ours, peer, ...target }: Measurement): boolean =>
  'atMost' in target ? ours / peer <= target.atMost : ours / peer >= target.atLeast;

const figure = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));
const ratio = (value: number): string =>
  value < 0.5 ? `1/${Number(figure(1 / value))}` : String(Number(figure(value)));

export function toMarkdown(measurements: Measurement[]): string {
  const rows = measurements.map((measurement) => {
    const { name, ours, peer, peerName, unit } = measurement;
    const target =
      'atMost' in measurement ? `≤ ${ratio(measurement.atMost)}` : `≥ ${ratio(measurement.atLeast)}`;
    const amount = (value: number): string => `${figure(value)} ${unit}`.trim();
    const verdict = `${target}${isMet(measurement) ? '' : ' **missed**'}`;
    return [name, amount(ours), `${amount(peer)}, ${peerName}`, ratio(ours / peer), verdict];
  });
  return markdownTable(['what', 'Headword', 'beside', 'ratio', 'target'], rows);
}

export function markdownTable(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
