import type { Page, ResourceDetail } from '../../../../../contract/vocabulary';

export type Kinship = 'broader' | 'narrower' | 'related' | 'mapping';

export interface Box {
  x: number;
  /** Of its middle. */
  y: number;
  width: number;
  lines: number;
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

const GAP = 3;
const PADDING = 14;
/** A generous guess. A name that outgrows its lines ends in an ellipsis. */
const LETTER_WIDTH = 6;
const CAPTION = 20;
const SPINE = 9;
const INDENT = 20;
const GUTTER = 26;
const CAPTIONS: Record<Kinship, string> = {
  broader: 'Broader',
  narrower: 'Narrower',
  related: 'Related',
  mapping: 'Mapped to',
};

export const boxHeight = ({ lines }: Pick<Box, 'lines'>): number => 8 + 14 * lines;
const linesOf = (label: string, width: number): number =>
  label.length * LETTER_WIDTH > width - PADDING ? 2 : 1;

type Named = Pick<Neighbour, 'uri' | 'label'>;

/** "wikidata.org Q42": the ends of a URI say most. */
function shortUri(uri: string): string {
  const host = URL.parse(uri)?.hostname.replace(/^www\./, '');
  return host ? `${uri.split(/[/#]/).findLast(Boolean)} (${host})` : uri;
}

/**
 * The hierarchy runs down the left, and the other links fan out to the right. Each neighbour has a
 * box to itself, so no two names can overlap. A group of more than `most` ends in a count.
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
  const hasRight = pages.related.total + pages.mapping.total > 0;
  const leftWidth = hasRight ? (width - GUTTER) * 0.54 : width;
  const isLeft = (kinship: Kinship): boolean => kinship === 'broader' || kinship === 'narrower';
  const boxesOf = (kinship: Kinship): (Named & Omit<Box, 'y'>)[] => {
    const [x, end] = isLeft(kinship) ? [INDENT, leftWidth] : [leftWidth + GUTTER, width];
    return shown(kinship).map(({ uri, label }) => ({
      uri,
      label,
      x,
      width: end - x,
      lines: linesOf(label, end - x),
    }));
  };
  const heightOf = (kinship: Kinship): number =>
    pages[kinship].total && boxesOf(kinship).reduce((sum, box) => sum + boxHeight(box) + GAP, CAPTION);

  const rightHeight = heightOf('related') + heightOf('mapping');
  const above = heightOf('broader') && heightOf('broader') + 6;
  const lines = linesOf(resource.label, leftWidth);
  const below = above + boxHeight({ lines }) + GAP;
  const centre = { x: 0, y: (above + below) / 2, width: leftWidth, lines };
  const rightTop = Math.max(0, centre.y - (rightHeight + CAPTION) / 2);
  const captions: Neighbourhood['captions'] = [];

  const column = (kinship: Kinship, top: number): Neighbour[] => {
    let bottom = top + CAPTION;
    return boxesOf(kinship).map((box, i) => {
      const { x } = box;
      if (i === 0) captions.push({ x: x + 2, y: bottom - 5, text: CAPTIONS[kinship] });
      const y = bottom + (boxHeight(box) + GAP) / 2;
      bottom += boxHeight(box) + GAP;
      const bend = leftWidth + GUTTER / 2;
      const edge = isLeft(kinship)
        ? `M${SPINE},${centre.y} V${y + Math.sign(centre.y - y) * 6} Q${SPINE},${y} ${SPINE + 6},${y} H${x}`
        : `M${leftWidth},${centre.y} C${bend},${centre.y} ${bend - 6},${y} ${x},${y}`;
      return { ...box, kinship, y, edge };
    });
  };
  const neighbours = [
    ...column('broader', 0),
    ...column('narrower', below),
    ...column('related', rightTop),
    ...column('mapping', rightTop + heightOf('related')),
  ];
  return {
    centre,
    captions,
    neighbours,
    height: Math.max(below + heightOf('narrower'), rightTop + rightHeight),
  };
}
