// The blocks and ports on the chart.

import type { Action, Block, ChartHex, Place, View } from 'age-of-sail/1805-sea-of-glory';
import { at } from '../../board/Chart.js';
import { Label } from '../../board/Label.js';
import { colourOf } from '../../board/nations.js';
import { upTo } from '../../board/parts.js';
import { fieldOf, type Play, type Point, target } from '../../board/play.js';
import { centreOf, pointOf, spotOf } from './layout.js';
import { ask, name, pack } from './rules.js';
import { say } from './words.js';

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
  readonly hexes: ReadonlyMap<string, ChartHex>;
}

/** One of the viewer's own blocks, or the back of another. */
interface Piece {
  readonly key: string;
  readonly side: string;
  readonly place: Place;
  readonly block?: Block;
  /** What is on its face, if that can be seen. */
  readonly face?: string | number;
  readonly isLying: boolean;
}

/** The ports whose names go above or to the west, to keep clear of their patrol zones. */
const LABELS = new Map<string, Point>([
  ['plymouth', { x: 0.6, y: -1.1 }],
  ['portsmouth', { x: 0.8, y: -1.7 }],
  ['bantry-bay', { x: 1.6, y: -1.1 }],
  ['ferrol', { x: 2.2, y: 0.9 }],
  ['cadiz', { x: 0.8, y: -1.7 }],
  ['gibraltar', { x: 1.2, y: 2.3 }],
  ['cartagena', { x: -2, y: -0.9 }],
  ['toulon', { x: 0, y: -1.3 }],
  ['algiers', { x: 0.4, y: 1.1 }],
  ['malta', { x: 0.4, y: 2.2 }],
  ['alexandria', { x: 0, y: 1.2 }],
  ['jamaica', { x: 0.4, y: 1.6 }],
  ['antigua', { x: -2.4, y: -0.4 }],
  ['naples', { x: 1.4, y: -1.2 }],
  ['havana', { x: 1.4, y: 1.3 }],
  ['santo-domingo', { x: -1.6, y: -1.1 }],
  ['guadeloupe', { x: -3.2, y: 0.3 }],
  ['martinique', { x: -3.2, y: 0 }],
  ['barbados', { x: -3, y: 0.6 }],
  ['trinidad', { x: -3, y: 0.4 }],
]);

/** Whether an action names this place. */
export const isAt = (action: Action, place: Place): boolean =>
  'place' in action && ask().samePlace(action.place, place);

/** Whether an action is one for this block to take, and not a choice of where to put it. */
export const isFor = (action: Action, block: Block | undefined): boolean =>
  block !== undefined && action.type !== 'post' && fieldOf(action, 'block') === block.id;

function piecesOf({ blocks, contacts, northSea }: View): readonly Piece[] {
  const open = { key: 'northSea', side: 'british', place: { kind: 'northSea' }, isLying: false } as const;
  return [
    ...(northSea && !blocks.some(({ side }) => side === 'british') ? [{ ...open, face: northSea.ships.length }] : []),
    ...blocks.map((block) => ({
      ...block,
      key: `${block.side} ${block.id}`,
      block,
      face: block.kind === 'fleet' ? block.ships.length : say('face', { kind: block.kind }),
      isLying: block.bound === 'closest',
    })),
    ...contacts.flatMap(({ side, place, blocks, faceDown }) =>
      upTo(blocks).map((nth) => ({
        key: `${side} ${ask().describePlace(place)} ${nth}`,
        side,
        place,
        isLying: nth <= faceDown,
      })),
    ),
  ].filter(({ place }) => place.kind !== 'port');
}

/** The latest sighting that a hidden block here may belong to. */
function lastSighting({ intelligence }: View, place: Place): string {
  const sighting = intelligence.sightings.findLast(({ trail }) => trail.some((step) => ask().samePlace(step, place)));
  return sighting ? say('maybeSighted', { report: ask().describeReport(sighting.report) }) : '';
}

/** Every block that is out of port. Those in one hex stand side by side. */
export function Blocks({ view, play, hexes, pointed }: Props & { readonly pointed: Action | null }) {
  const placed = piecesOf(view).flatMap((piece) => {
    const spot = spotOf(view, hexes, piece.place);
    return spot ? { ...piece, spot } : [];
  });
  return [...Map.groupBy(placed, ({ spot }) => at(spot)).values()].flatMap((stack) => {
    const columns = Math.ceil(Math.sqrt(stack.length));
    const rows = Math.ceil(stack.length / columns);
    const size = columns === 1 ? 1.25 : Math.max(0.8, 2.1 / columns);
    return stack.map(({ key, side, place, block, face, isLying, spot }, nth) => {
      const x = spot.x + ((nth % columns) - (columns - 1) / 2) * size * 1.1;
      const y = spot.y + (Math.floor(nth / columns) - (rows - 1) / 2) * size * 1.1;
      const isMoving = block?.move?.status === 'moving';
      const isMarked = isMoving || (pointed !== null && isFor(pointed, block));
      return (
        <g
          key={key}
          transform={`${at({ x, y })} scale(${size})`}
          {...target(play, (action) =>
            block
              ? isFor(action, block) || (isMoving && ['halt', 'declare', 'shuffle'].includes(action.type))
              : action.type === 'spy' && isAt(action, place),
          )}
        >
          <title>{`${face === undefined ? say('hiddenBlock') : name('blockTitle', block?.id ?? 'north-sea')}: ${ask().describePlace(place)}${block ? '' : lastSighting(view, place)}`}</title>
          <rect
            className={isMarked ? 'halo pointed' : 'halo'}
            x="-0.64"
            y="-0.64"
            width="1.28"
            height="1.28"
            rx="0.2"
          />
          <rect x="-0.44" y="-0.42" width="1" height="1" rx="0.1" fill="#0005" />
          <rect
            x="-0.5"
            y="-0.5"
            width="1"
            height="1"
            rx="0.1"
            fill={colourOf(side)}
            stroke="#1b140c"
            strokeWidth="0.04"
          />
          {isLying && <path d="M-.5.5L.5-.5" stroke="#fff9" strokeWidth="0.08" />}
          {face !== undefined && (
            <>
              <rect x="-0.37" y="-0.37" width="0.74" height="0.74" rx="0.05" fill="#fffbf0" />
              <Label className="figures" size={0.54}>
                {face}
              </Label>
            </>
          )}
          {place.kind === 'zone' && (
            <g transform="translate(.42 .42)">
              <circle r="0.26" fill="#2a2118" />
              <Label className="figures" size={0.38} fill="white">
                {say('station', { station: place.station })}
              </Label>
            </g>
          )}
        </g>
      );
    });
  });
}

/** What the viewer knows to lie in a port: his own ships, or his last count of the enemy's masts. */
function shipsIn({ harbours, intelligence }: View, port: string): string {
  const own = harbours[port]?.ships.length;
  if (own) return say('ships', { count: own });
  const counted = intelligence.masts.find((it) => it.port === port)?.report.ships;
  return counted?.most ? say('seen', counted) : '';
}

/** How wide some words are, in Latin letters. */
const widthOf = (text: string): number => text.replace(/[^ -\u2fff]/g, '..').length;

/** The ports, in their holders' colours. */
export function Ports({ view, play, hexes }: Props) {
  return pack().ports.list.map(({ id, hex, lon, lat, major }) => {
    const map = hexes.get(hex)?.map;
    if (!map) return null;
    const ships = shipsIn(view, id);
    const title = name('port', id);
    const width = Math.max(widthOf(title), widthOf(ships) * 0.85) * 0.33 + 0.5;
    const label = LABELS.get(id) ?? { x: width / 2 + 0.9, y: 0 };
    const box = { x: -width / 2, y: -0.45, width, height: ships ? 1.5 : 0.9, rx: 0.15 };
    return (
      <g key={id} transform={at(pointOf(map, lon, lat))}>
        <path d={`M0 0L${label.x} ${label.y}`} stroke="#2a2118" strokeWidth="0.05" />
        <circle r={major ? 0.24 : 0.16} fill={colourOf(view.holders[id])} stroke="#1b140c" strokeWidth="0.04" />
        <g
          transform={at({ x: label.x, y: label.y - (ships ? 0.3 : 0) })}
          {...target(
            play,
            (action) =>
              fieldOf(action, 'port', 'site', 'destination', 'marker') === id ||
              isAt(action, { kind: 'port', port: id }),
          )}
        >
          <rect {...box} fill="#fffbf0" />
          <rect className="halo" {...box} />
          <rect {...box} fill="none" stroke={colourOf(view.holders[id])} strokeWidth="0.08" />
          <Label size={0.58} fontWeight={major ? 'bold' : undefined}>
            {title}
          </Label>
          <Label y={0.62} size={0.52} fill="#9d2a20">
            {ships}
          </Label>
        </g>
      </g>
    );
  });
}

/** A star in each open-sea hex that the Allies may raid or must reach. */
export function Goals({ view: { sites, scenario }, hexes }: Omit<Props, 'play'>) {
  const ids = new Set([...sites, ...(scenario.goals?.list ?? [])].map(({ id }) => id));
  return [...ids].map((id) => {
    const hex = hexes.get(id);
    return (
      hex && (
        <Label key={id} {...centreOf(hex)} size={1.1} fill="#9d2a20b0">
          ★
        </Label>
      )
    );
  });
}
