import { type Hex, hexCentre, hexFromOffset } from 'age-of-sail/core';
import type { View } from 'age-of-sail/flying-colors';
import { HEX_TILE, hexesPath } from '../../board/hexes.js';
import { upTo } from '../../board/parts.js';

type Area = View['battle']['chart']['areas'][number];

const TERRAINS = { shallows: '#c3dfe0', shoal: '#e6eedb', land: '#cdb87c' };
const ENDLESS = 'M-5000-5000h10000v10000h-10000z';
const AROUND = [0, 60, 120, 180, 240, 300];

const polygon = (corners: readonly Hex[]): string =>
  `M${corners
    .map(hexCentre)
    .map(({ x, y }) => `${x} ${y}`)
    .join('L')}z`;

/** The hexes round an area's edge, and one shape for all within, so that its size costs little. */
function areaPaths({ from, to }: Area): readonly string[] {
  const run = (a: number, b: number): number[] => upTo(Math.abs(a - b) + 1).map((nth) => Math.min(a, b) + nth - 1);
  const edge = [
    ...run(from.q, to.q).flatMap((q) => [from.r, to.r].map((r) => ({ q, r }))),
    ...run(from.r, to.r).flatMap((r) => [from.q, to.q].map((q) => ({ q, r }))),
  ];
  return [hexesPath(edge.map(hexCentre)), polygon([from, { q: to.q, r: from.r }, to, { q: from.q, r: to.r }])];
}

function outlineOf({ outline }: View['battle']['chart']): string {
  if (outline.shape === 'hexagon') {
    const reach = (outline.radius + 0.6) * Math.sqrt(3);
    const corner = (degrees: number): string =>
      `${reach * Math.sin((degrees * Math.PI) / 180)} ${reach * Math.cos((degrees * Math.PI) / 180)}`;
    return `M${AROUND.map(corner).join('L')}z`;
  }
  const { columns, rows } = outline;
  const x = hexCentre(hexFromOffset({ column: -(columns >> 1), row: 0 }, 'odd')).x - 1;
  const y = (-(rows >> 1) - 0.5) * Math.sqrt(3);
  return `M${x} ${y}h${1.5 * columns + 0.5}v${(rows + 0.5) * Math.sqrt(3)}H${x}z`;
}

/** The sea with its hexes, shoals and land. */
export function Waters({ view }: { readonly view: View }) {
  const { chart } = view.battle;
  const sheet = view.options.endOfTheWorld ? ENDLESS : outlineOf(chart);
  return (
    <>
      <pattern id="hexes" patternUnits="userSpaceOnUse" width={HEX_TILE.width} height={HEX_TILE.height}>
        <path d={HEX_TILE.path} fill="none" stroke="#7fa6b3" strokeWidth="0.04" />
      </pattern>
      <clipPath id="sheet">
        <path d={sheet} />
      </clipPath>
      <path className="sea" d={sheet} />
      {Object.entries(TERRAINS).map(([terrain, fill]) => (
        <g key={terrain} fill={fill} clipPath="url(#sheet)">
          {[...new Set(chart.areas.filter(({ kind }) => kind === terrain).flatMap(areaPaths))].map((d) => (
            <path key={d} d={d} />
          ))}
        </g>
      ))}
      <path d={sheet} fill="url(#hexes)" stroke="#e0b653" strokeWidth="0.2" pointerEvents="none" />
    </>
  );
}
