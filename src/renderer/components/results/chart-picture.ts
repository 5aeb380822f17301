const SVG = 'http://www.w3.org/2000/svg';
const FONT = 'Inter, "Segoe UI", Helvetica, Arial, sans-serif';
const MARGIN = 16;
const LINE = 20;
const PNG_SCALE = 3;

/** What a style sheet may have set, and a file on its own must therefore state. */
const PAINT =
  `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin
  paint-order opacity font-size font-weight font-style text-anchor dominant-baseline visibility stop-color`.split(
    /\s+/,
  );

export interface Chart {
  /** Holds the chart: its largest `svg` is taken. */
  element: Element | null;
  title: string;
  /** What the window shows beside the chart and not in it. A colour may be any CSS, such as `var(--accent)`. */
  legend?: { label: string; colour: string }[];
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

function make(name: string, attributes: Record<string, string | number>, text?: string): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  if (text) element.textContent = text;
  return element;
}

const areaOf = (element: Element): number => element.clientWidth * element.clientHeight;

/** The chart as a file of its own, with its title and legend, in the light colours that suit paper. */
export function pictureOf({ element, title, legend = [] }: Chart): Picture {
  const [drawn] = [...(element?.querySelectorAll('svg') ?? [])].sort((a, b) => areaOf(b) - areaOf(a));
  if (!drawn) throw new Error('The chart is not in view.');
  const root = document.documentElement.style;
  root.colorScheme = 'light';
  try {
    const width = drawn.clientWidth + 2 * MARGIN;
    const { marks, bottom } = heading(drawn, title, legend, width);
    const height = bottom + drawn.clientHeight + MARGIN;
    const picture = make('svg', { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': FONT });
    const chart = make('g', { transform: `translate(${MARGIN} ${bottom})` });
    chart.append(...[...drawn.children].flatMap((child) => withOwnPaint(child, null)));
    picture.append(make('title', {}, title), make('rect', { width, height, fill: 'white' }), ...marks, chart);
    // XML cannot hold these, and a document's words may.
    const svg = new XMLSerializer().serializeToString(picture).replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, ' ');
    return { svg: svg.toWellFormed(), width, height };
  } finally {
    root.colorScheme = '';
  }
}

function withOwnPaint(original: Node, inherited: CSSStyleDeclaration | null): Node[] {
  if (!(original instanceof Element)) return [original.cloneNode()];
  const style = getComputedStyle(original);
  if (style.display === 'none' && original instanceof SVGGraphicsElement) return [];
  const copy = original.cloneNode() as Element;
  for (const name of copy.getAttributeNames())
    if (/^(class|style|tabindex|role|aria-.*|data-.*)$/.test(name)) copy.removeAttribute(name);
  for (const name of PAINT) {
    const value = style.getPropertyValue(name);
    if (value !== inherited?.getPropertyValue(name) || copy.hasAttribute(name))
      copy.setAttribute(name, value);
  }
  copy.append(...[...original.childNodes].flatMap((child) => withOwnPaint(child, style)));
  return [copy];
}

function heading(
  drawn: SVGSVGElement,
  title: string,
  legend: NonNullable<Chart['legend']>,
  width: number,
): { marks: SVGElement[]; bottom: number } {
  // Colours and widths are known only to an element that is in the page.
  const probe = drawn.appendChild(make('text', {})) as SVGTextElement;
  const measure = (text: string, size: number, colour: string): { length: number; fill: string } => {
    probe.textContent = text;
    Object.assign(probe.style, { fontSize: `${size}px`, fill: colour });
    return { length: probe.getComputedTextLength(), fill: getComputedStyle(probe).fill };
  };
  let [x, y] = [MARGIN, MARGIN + 12];
  const { length, fill: ink } = measure(title, 15, 'var(--text)');
  const size = Math.min(14, (15 * (width - 2 * MARGIN)) / length / 1.05);
  const marks = [make('text', { x, y, fill: ink, 'font-size': size, 'font-weight': 600 }, title)];
  if (legend.length > 0) y += LINE;
  for (const { label, colour } of legend) {
    const { length, fill } = measure(label, 12, colour);
    if (x > MARGIN && x + 15 + length > width - MARGIN) [x, y] = [MARGIN, y + LINE];
    marks.push(
      make('rect', { x, y: y - 9, width: 10, height: 10, rx: 2, fill }),
      make('text', { x: x + 15, y, fill: ink, 'font-size': 12 }, label),
    );
    x += length + 32;
  }
  probe.remove();
  return { marks, bottom: y + 12 };
}

export async function toPng({ svg, width, height }: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
