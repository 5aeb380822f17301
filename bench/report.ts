export interface Measurement {
  name: string;
  ours: number;
  peer: number;
  peerName: string;
  unit: 's' | 'MB';
  /** The greatest ratio of ours to the peer's that meets the target. */
  atMost: number;
}

export const isMet = ({ ours, peer, atMost }: Measurement): boolean => ours / peer <= atMost;

const figure = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));
const ratio = (value: number): string =>
  value < 0.5 ? `1/${Number(figure(1 / value))}` : String(Number(figure(value)));

export function toMarkdown(measurements: Measurement[]): string {
  const rows = measurements.map((measurement) => {
    const { name, ours, peer, peerName, unit, atMost } = measurement;
    const verdict = `${ratio(atMost)}${isMet(measurement) ? '' : ' **missed**'}`;
    return [
      name,
      `${figure(ours)} ${unit}`,
      `${figure(peer)} ${unit}, ${peerName}`,
      ratio(ours / peer),
      verdict,
    ];
  });
  const heading = ['what', 'Headword', 'beside', 'ratio', 'at most'];
  return [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
