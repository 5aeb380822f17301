import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { ResourceDetail } from '../../../../../contract/vocabulary';
import { useNotices } from '../../../../components/Notices';
import { copyText } from '../../../../components/copy-text';
import { useDesk } from '../desk';
import { boxHeight, layOut, type Box, type Kinship, type Neighbour } from './neighbour-layout';

const AT_FIRST = 7;
const AT_A_TIME = 40;

export function NeighbourGraph({ resource }: { resource: ResourceDetail }): ReactNode {
  const { outline } = useDesk();
  const { tell } = useNotices();
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(0);
  const [most, setMost] = useState<Partial<Record<Kinship, number>>>({});
  useLayoutEffect(() => {
    const measure = (): void => setWidth(frame.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const { height, centre, captions, neighbours } = layOut(
    resource,
    width,
    (kinship) => most[kinship] ?? AT_FIRST,
  );

  function follow({ uri, kinship }: Neighbour): void {
    if (uri === null) return setMost({ ...most, [kinship]: (most[kinship] ?? AT_FIRST) + AT_A_TIME });
    outline.inTurn(async () => {
      if (await outline.read(uri)) return outline.goTo(uri);
      copyText(uri);
      tell('That concept is outside this vocabulary. Its URI is copied.');
    });
  }

  return (
    <section ref={frame} className="neighbours" aria-label="Neighbours">
      <h3 className="section-heading">Neighbours</h3>
      {neighbours.length === 0 && <p className="muted">It is not linked to any other concept.</p>}
      {neighbours.length > 0 && width > 0 && (
        <svg width={width} height={height}>
          {neighbours.map(({ kinship, edge }, i) => (
            <path key={i} className={kinship} d={edge} />
          ))}
          {captions.map(({ x, y, text }) => (
            <text key={text} x={x} y={y} aria-hidden>
              {text}
            </text>
          ))}
          <Slot {...centre}>
            <div className="node centre" title={resource.label}>
              <bdi>{resource.label}</bdi>
            </div>
          </Slot>
          {neighbours.map((neighbour, i) => (
            <Slot key={i} {...neighbour}>
              <button
                type="button"
                className={`node ${neighbour.uri === null ? 'rest' : neighbour.kinship}`}
                aria-label={`${neighbour.kinship}: ${neighbour.label}`}
                title={neighbour.kinship === 'mapping' ? (neighbour.uri ?? undefined) : neighbour.label}
                onClick={() => follow(neighbour)}
              >
                <bdi>{neighbour.label}</bdi>
              </button>
            </Slot>
          ))}
        </svg>
      )}
    </section>
  );
}

/** Names are HTML, which shortens long text and sets right-to-left text as SVG does not. */
function Slot({ x, y, width, lines, children }: Box & { children: ReactNode }): ReactNode {
  const height = boxHeight({ lines });
  return (
    <foreignObject
      x={x}
      y={y - height / 2}
      width={Math.max(0, width)}
      height={height}
      style={{ '--lines': lines } as CSSProperties}
    >
      {children}
    </foreignObject>
  );
}
