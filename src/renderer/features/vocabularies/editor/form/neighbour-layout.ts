import type { Page, ResourceDetail } from '../../../../../contract/vocabulary';

export type Kinship = 'broader' | 'narrower' | 'related' | 'mapping';

export interface Box {
  x: number;
  /** Of its middle. */
  y: number;
  width: number;
}

export interface Neighbour extends Box {
  kinship: Kinship;
  /** Null on the box that stands for those left out. */
  uri: string | null;
  label: string;
  /** An SVG path from the concept. */
  edge: string;
}

export interface Neighbourhood {
  height: number;
  centre: Box;
  captions: { x: number; y: number; text: string }[];
  neighbours: Neighbour[];
}

export const BOX_HEIGHT = 22;
const STEP = 25;
const CAPTION = 20;
const SPINE = 9;
const INDENT = 20;
const GUTTER = 34;
const CAPTIONS: Record<Kinship, string> = {
  broader: 'Broader',
  narrower: 'Narrower',
  related: 'Related',
  mapping: 'Mapped to',
};

type Named = Pick<Neighbour, 'uri' | 'label'>;

/** "wikidata.org Q42": the ends of a URI say most. */
function shortUri(uri: string): string {
  const host = URL.parse(uri)?.hostname.replace(/^www\./, '');
  return host ? `${uri.split(/[/#]/).findLast(Boolean)} (${host})` : uri;
}

/**
 * The hierarchy runs down the left, and the other links fan out to the right. Each neighbour has a
 * line to itself, so no two names can overlap. A group of more than `most` ends in a count.
 */
export function layOut(
  resource: ResourceDetail,
  width: number,
  most: (kinship: Kinship) => number,
): Neighbourhood {
  const mappings = resource.mappings.map(({ uri, label }) => ({ uri, label: label ?? shortUri(uri) }));
  const pages: Record<Kinship, Page<Named>> = {
    ...resource,
    mapping: { total: mappings.length, rows: mappings },
  };
  const shown = (kinship: Kinship): Named[] => {
    const { total, rows } = pages[kinship];
    if (total <= most(kinship)) return rows;
    return [...rows.slice(0, most(kinship) - 1), { uri: null, label: `${total - most(kinship) + 1} more` }];
  };
  const heightOf = (kinship: Kinship): number =>
    shown(kinship).length && CAPTION + STEP * shown(kinship).length;

  const rightHeight = heightOf('related') + heightOf('mapping');
  const leftWidth = rightHeight > 0 ? (width - GUTTER) * 0.54 : width;
  const above = heightOf('broader') && heightOf('broader') + 6;
  const centre = { x: 0, y: above + STEP / 2, width: leftWidth };
  const rightTop = Math.max(0, centre.y - (rightHeight + CAPTION) / 2);
  const captions: Neighbourhood['captions'] = [];

  const column = (kinship: Kinship, top: number): Neighbour[] => {
    const isLeft = kinship === 'broader' || kinship === 'narrower';
    const x = isLeft ? INDENT : leftWidth + GUTTER;
    if (heightOf(kinship) > 0) captions.push({ x: x + 2, y: top + CAPTION - 5, text: CAPTIONS[kinship] });
    return shown(kinship).map(({ uri, label }, i) => {
      const y = top + CAPTION + STEP * (i + 0.5);
      const bend = leftWidth + GUTTER / 2;
      const edge = isLeft
        ? `M${SPINE},${centre.y} V${y + Math.sign(centre.y - y) * 6} Q${SPINE},${y} ${SPINE + 6},${y} H${x}`
        : `M${leftWidth},${centre.y} C${bend},${centre.y} ${bend - 6},${y} ${x},${y}`;
      return { kinship, uri, label, x, y, width: (isLeft ? leftWidth : width) - x, edge };
    });
  };
  const neighbours = [
    ...column('broader', 0),
    ...column('narrower', above + STEP),
    ...column('related', rightTop),
    ...column('mapping', rightTop + heightOf('related')),
  ];
  return {
    centre,
    captions,
    neighbours,
    height: Math.max(above + STEP + heightOf('narrower'), rightTop + rightHeight),
  };
}
