import type { Point } from './play.js';

const nameOf = ({ x, y }: Point): string => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

interface Props {
  readonly className: string;
  /** The corners of each hex or square. */
  readonly cells: readonly (readonly Point[])[];
}

/** Some hexes or squares, tinted, with a line round the whole. */
export function Region({ className, cells }: Props) {
  const rings = cells.map((corners) => corners.map(nameOf));
  const edges = new Set<string>();
  for (const ring of rings) {
    for (const [place, from] of ring.entries()) {
      const to = ring[(place + 1) % ring.length];
      // Two cells that share an edge run along it in opposite ways.
      if (!edges.delete(`M${to}L${from}`)) edges.add(`M${from}L${to}`);
    }
  }
  return (
    <g className={`region ${className}`}>
      <path d={rings.map((ring) => `M${ring.join('L')}z`).join('')} stroke="none" />
      <path d={[...edges].join('')} fill="none" />
    </g>
  );
}
