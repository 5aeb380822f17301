import type { ReactNode } from 'react';
import { usePlotArea, useXAxisScale, useYAxisScale } from 'recharts';
import type { TermRates } from '../../../contract/selection';
import { formatRate, LEAST_RATE } from '../../components/format';
import { LABEL_HEIGHT, placeLabels, stackLabels, type Box, type Point } from './label-placement';

const BAND_MARGIN = 12;
const LEADER_LENGTH = 40;
const LONGEST_LABEL = 32;
const MOST_LABELS = 60;

interface Props {
  keywords: TermRates[];
  others: TermRates[];
  /** From `zeroBandWidth`. */
  band: number;
  chosen: string | undefined;
  onChoose: (key: string) => void;
}

type Marker = TermRates & Point & { isKeyword: boolean };

interface PlacedLabel {
  marker: Marker;
  box: Box;
}

const ruler = new OffscreenCanvas(1, 1).getContext('2d');

function labelWidth(text: string): number {
  if (!ruler) return 7 * text.length;
  ruler.font = `600 11px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(shorten(text)).width;
}

const shorten = (term: string): string => {
  const letters = [...term];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : term;
};

export const isAbsent = ({ contextRate }: TermRates): boolean => contextRate < LEAST_RATE;

/** A log axis has no zero, so terms that the context (all but) lacks get a band of their own, as wide as their labels. */
export function zeroBandWidth(keywords: TermRates[], others: TermRates[]): number {
  if (!keywords.some(isAbsent) && !others.some(isAbsent)) return 0;
  const widths = keywords.filter(isAbsent).map(({ term }) => labelWidth(term));
  return 2 * BAND_MARGIN + LEADER_LENGTH + Math.max(40, ...widths);
}

/** In the band many terms share a point, so their labels form a column, on leader lines. */
function bandLabels(markers: Marker[], area: Box): PlacedLabel[] {
  const sorted = markers.toSorted((a, b) => a.y - b.y);
  const half = LABEL_HEIGHT / 2;
  const heights = stackLabels(
    sorted.map(({ y }) => y),
    area.y + half,
    area.y + area.height - half,
  );
  return sorted.map((marker, index) => ({
    marker,
    box: {
      x: marker.x + LEADER_LENGTH,
      y: heights[index] - half,
      width: labelWidth(marker.term),
      height: LABEL_HEIGHT,
    },
  }));
}

function openLabels(markers: Marker[], obstacles: Marker[], area: Box): PlacedLabel[] {
  const wanted = markers.map(({ x, y, term }) => ({ x, y, width: labelWidth(term) }));
  return placeLabels(wanted, obstacles, area).flatMap((box, index) =>
    box ? [{ marker: markers[index], box }] : [],
  );
}

export function ScatterMarks({ keywords, others, band, chosen, onChoose }: Props): ReactNode {
  const area = usePlotArea();
  const xScale = useXAxisScale();
  const yScale = useYAxisScale();
  if (!area || !xScale || !yScale) return null;

  const bandWidth = Math.max(0, band - BAND_MARGIN);
  const zeroX = area.x + BAND_MARGIN;
  const toMarker = (term: TermRates, isKeyword: boolean): Marker => ({
    ...term,
    isKeyword,
    x: isAbsent(term) ? zeroX : (xScale(term.contextRate) ?? 0),
    y: yScale(term.targetRate) ?? 0,
  });
  const markers = [
    ...keywords.map((term) => toMarker(term, true)),
    ...others.map((term) => toMarker(term, false)),
  ].filter(({ targetRate }) => targetRate > 0);

  const chosenMarker = markers.find(({ key }) => key === chosen);
  const prominent = markers.filter(({ isKeyword }) => isKeyword);
  // The chosen term is always labelled. Where it would be anyway, choosing it moves no label.
  const withChosen = (inBand: boolean, most: number): Marker[] => {
    const belongs = (marker: Marker): boolean => isAbsent(marker) === inBand;
    const first = prominent.filter(belongs).slice(0, most);
    return chosenMarker && belongs(chosenMarker) && !first.includes(chosenMarker)
      ? [chosenMarker, ...first.slice(0, most - 1)]
      : first;
  };
  const labels = [
    ...bandLabels(withChosen(true, Math.floor(area.height / LABEL_HEIGHT) - 1), area),
    ...openLabels(withChosen(false, MOST_LABELS), prominent, {
      ...area,
      x: area.x + bandWidth,
      width: area.width - bandWidth,
    }),
  ];

  return (
    <g className="scatter-marks">
      {band > 0 && (
        <g className="zero-band">
          <rect x={area.x} y={area.y} width={bandWidth} height={area.height} />
          <text x={zeroX - 3} y={area.y + area.height + 16}>
            {markers.filter(isAbsent).every(({ contextRate }) => contextRate === 0)
              ? '0 (absent)'
              : `<${LEAST_RATE}`}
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
      {labels.map((label) => (
        <Label key={label.marker.key} {...label} isChosen={label.marker.key === chosen} onChoose={onChoose} />
      ))}
    </g>
  );
}

function Label(props: PlacedLabel & Pick<Props, 'onChoose'> & { isChosen: boolean }): ReactNode {
  const { marker, box, isChosen, onChoose } = props;
  const toRight = box.x > marker.x;
  const x = toRight ? box.x : box.x + box.width;
  const y = box.y + LABEL_HEIGHT / 2;
  return (
    <g className={isChosen ? 'point-label is-chosen' : 'point-label'} onClick={() => onChoose(marker.key)}>
      {Math.hypot(x - marker.x, y - marker.y) > 11 && <line x1={marker.x} y1={marker.y} x2={x} y2={y} />}
      <text x={x} y={y} textAnchor={toRight ? 'start' : 'end'} dominantBaseline="central">
        {shorten(marker.term)}
      </text>
    </g>
  );
}
