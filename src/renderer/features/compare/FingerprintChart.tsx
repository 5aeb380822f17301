import type { ReactNode } from 'react';
import type { FingerprintTerm } from '../../../contract/comparing';
import { formatWeight, heaviest, shorten, sideColour } from './sides';

const MOST_TERMS = 30;
const WIDTH = 720;
const NAMES = 230;
const FIGURE = 48;
const ROW = 20;

/** The top of the grid, drawn again as a picture that can be exported. */
export function FingerprintChart({ terms }: { terms: FingerprintTerm[] }): ReactNode {
  const shown = terms.slice(0, MOST_TERMS);
  const isPair = shown[0].usage.length === 2;
  const room = (WIDTH - NAMES) / (isPair ? 2 : 1);
  const scale = (room - FIGURE) / heaviest(shown);
  const left = isPair ? room : 0;
  return (
    <svg className="chart ranks" width={WIDTH} height={(shown.length + 1.5) * ROW}>
      {shown.map(({ key, term, usage }, row) => (
        <g key={key} transform={`translate(0 ${(row + 0.5) * ROW})`}>
          <text className="name" x={isPair ? WIDTH / 2 : NAMES - 8} textAnchor={isPair ? 'middle' : 'end'}>
            {shorten(term, 34)}
          </text>
          {usage.map(({ weight }, side) => {
            const isMirrored = isPair && side === 0;
            const length = weight * scale;
            const start = isMirrored ? left - length : left + NAMES;
            return (
              <g key={side}>
                <rect x={start} y={-6} width={length} height={12} style={{ fill: sideColour(side) }} />
                <text
                  x={isMirrored ? start - 5 : start + length + 5}
                  textAnchor={isMirrored ? 'end' : 'start'}
                >
                  {weight > 0 ? formatWeight(weight) : '–'}
                </text>
              </g>
            );
          })}
        </g>
      ))}
      <text x={WIDTH / 2} y={(shown.length + 1) * ROW} textAnchor="middle">
        Weight: the term’s share of the mentions of all the terms
      </text>
    </svg>
  );
}
