import type { ReactNode } from 'react';
import { usePlotArea, useXAxisScale, useYAxisScale } from 'recharts';
import type { TermRates } from '../../../contract/selection';
import { formatRate } from '../../components/format';
import { LABEL_HEIGHT, placeLabels, type Box, type Point } from './label-placement';

/** A log axis has no zero, so terms that the context lacks get a band of their own. */
export const ZERO_BAND_WIDTH = 210;
const BAND_MARGIN = 12;
const MOST_LABELS = 60;

interface Props {
  keywords: TermRates[];
  others: TermRates[];
  hasZeros: boolean;
  chosen: string | undefined;
  onChoose: (key: string) => void;
}

type Marker = TermRates & Point & { isKeyword: boolean };

const ruler = new OffscreenCanvas(1, 1).getContext('2d');

function labelWidth(text: string): number {
  if (!ruler) return 7 * text.length;
  ruler.font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

export function ScatterMarks({ keywords, others, hasZeros, chosen, onChoose }: Props): ReactNode {
  const area = usePlotArea();
  const xScale = useXAxisScale();
  const yScale = useYAxisScale();
  if (!area || !xScale || !yScale) return null;

  const bandWidth = ZERO_BAND_WIDTH - BAND_MARGIN;
  const terms = [...keywords, ...others].filter(({ targetRate }) => targetRate > 0);
  const keywordKeys = new Set(keywords.map(({ key }) => key));
  // Across the band, position means nothing: terms of equal rate are spread out so that each can be seen.
  const absent = Map.groupBy(
    terms.filter(({ contextRate }) => contextRate === 0),
    ({ count }) => count,
  );
  const bandX = (term: TermRates): number => {
    const peers = absent.get(term.count) ?? [term];
    return area.x + BAND_MARGIN + ((bandWidth - BAND_MARGIN) * peers.indexOf(term)) / peers.length;
  };
  const markers: Marker[] = terms.map((term) => ({
    ...term,
    isKeyword: keywordKeys.has(term.key),
    x: term.contextRate === 0 ? bandX(term) : (xScale(term.contextRate) ?? 0),
    y: yScale(term.targetRate) ?? 0,
  }));

  const prominent = markers.filter(({ isKeyword, key }) => isKeyword || key === chosen);
  const labelled = prominent.slice(0, MOST_LABELS);
  const boxes = placeLabels(
    labelled.map(({ x, y, term }) => ({ x, y, width: labelWidth(term) })),
    prominent,
    area,
  );
  const chosenMarker = markers.find(({ key }) => key === chosen);

  return (
    <g className="scatter-marks">
      {hasZeros && (
        <g className="zero-band">
          <rect x={area.x} y={area.y} width={bandWidth} height={area.height} />
          <text x={area.x + bandWidth / 2} y={area.y + area.height + 16} textAnchor="middle">
            0 (never in the context)
          </text>
        </g>
      )}
      {markers.toReversed().map(({ key, term, x, y, isKeyword, targetRate, contextRate }) => (
        <circle
          key={key}
          className={isKeyword ? 'keyword' : 'other'}
          cx={x}
          cy={y}
          r={isKeyword ? 4 : 2.5}
          onClick={() => onChoose(key)}
        >
          <title>{`${term}: ${formatRate(targetRate)} in the target, ${formatRate(contextRate)} in the context`}</title>
        </circle>
      ))}
      {chosenMarker && <circle className="chosen" cx={chosenMarker.x} cy={chosenMarker.y} r={7} />}
      {labelled.map((marker, index) => {
        const box = boxes[index];
        return (
          box && (
            <Label
              key={marker.key}
              marker={marker}
              box={box}
              isChosen={marker.key === chosen}
              onChoose={onChoose}
            />
          )
        );
      })}
    </g>
  );
}

function Label(props: {
  marker: Marker;
  box: Box;
  isChosen: boolean;
  onChoose: Props['onChoose'];
}): ReactNode {
  const { marker, box, isChosen, onChoose } = props;
  const toRight = box.x > marker.x;
  const x = toRight ? box.x : box.x + box.width;
  const y = box.y + LABEL_HEIGHT / 2;
  return (
    <g className={isChosen ? 'point-label is-chosen' : 'point-label'} onClick={() => onChoose(marker.key)}>
      {Math.hypot(x - marker.x, y - marker.y) > 10 && <line x1={marker.x} y1={marker.y} x2={x} y2={y} />}
      <text x={x} y={y} textAnchor={toRight ? 'start' : 'end'} dominantBaseline="central">
        {marker.term}
      </text>
    </g>
  );
}
