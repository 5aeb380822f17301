export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export const LABEL_HEIGHT = 13;
const MARKER_RADIUS = 4;
/** Nearest first: beside the point, above or below it, then further off on a leader line. */
const OFFSETS = [8, 20, 38].flatMap((gap) =>
  [0, -1, 1, -2, 2].flatMap((line) => [
    { gap, line },
    { gap: -gap, line },
  ]),
);

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const within = (box: Box, area: Box): boolean =>
  box.x >= area.x &&
  box.y >= area.y &&
  box.x + box.width <= area.x + area.width &&
  box.y + box.height <= area.y + area.height;

/** Gives each label, in order of importance, a box that covers no marker and no other label, or null if there is none. */
export function placeLabels(
  labels: (Point & { width: number })[],
  markers: Point[],
  area: Box,
): (Box | null)[] {
  const size = 2 * MARKER_RADIUS;
  const taken: Box[] = markers.map(({ x, y }) => ({
    x: x - MARKER_RADIUS,
    y: y - MARKER_RADIUS,
    width: size,
    height: size,
  }));
  return labels.map(({ x, y, width }) => {
    const box = OFFSETS.map(({ gap, line }) => ({
      x: gap > 0 ? x + gap : x + gap - width,
      y: y + (line - 0.5) * LABEL_HEIGHT,
      width,
      height: LABEL_HEIGHT,
    })).find((option) => within(option, area) && !taken.some((other) => overlap(option, other)));
    if (box) taken.push(box);
    return box ?? null;
  });
}

/** Heights for a column of labels, each as near its point as the others allow. `wanted` rises, and must fit. */
export function stackLabels(wanted: number[], top: number, bottom: number): number[] {
  // Labels that would touch form a run, which is centred on its points.
  const runs: { size: number; start: number }[] = [];
  const clamp = (start: number, size: number): number =>
    Math.max(top, Math.min(start, bottom - (size - 1) * LABEL_HEIGHT));
  for (const y of wanted) {
    let run = { size: 1, start: clamp(y, 1) };
    for (
      let above = runs.at(-1);
      above && above.start + above.size * LABEL_HEIGHT > run.start;
      above = runs.at(-1)
    ) {
      runs.pop();
      const size = above.size + run.size;
      const start = (above.start * above.size + (run.start - above.size * LABEL_HEIGHT) * run.size) / size;
      run = { size, start: clamp(start, size) };
    }
    runs.push(run);
  }
  return runs.flatMap(({ size, start }) =>
    Array.from({ length: size }, (_, line) => start + line * LABEL_HEIGHT),
  );
}
