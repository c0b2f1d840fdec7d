import { conditionOf, type Ship, type View } from 'age-of-sail/flying-colors';
import { at } from '../../board/Chart.js';
import { Hull } from '../../board/Hull.js';
import type { Target } from '../../board/play.js';
import { colourOfShip, degreesOf, middleOf } from './geometry.js';

interface Props {
  readonly view: View;
  readonly ship: Ship;
}

const lengthOf = ({ counter }: Ship): number => (counter.size === 'large' ? 3.1 : 1.5);

/** A ship or battery on the map. */
export function Counter({
  view,
  ship,
  target,
  isMarked,
}: Props & { readonly target: Target; readonly isMarked: boolean }) {
  const length = lengthOf(ship);
  const colour = colourOfShip(view, ship);
  const { dismasted } = conditionOf(view, ship.id);
  return (
    <g
      transform={`${at(middleOf(ship))} rotate(${degreesOf(ship.heading)})`}
      opacity={ship.status === 'awash' ? 0.4 : 1}
      data-ship={ship.id}
      {...target}
    >
      <title>{ship.name}</title>
      <rect
        className={isMarked ? 'halo pointed' : 'halo'}
        x="-0.8"
        y={-length / 2 - 0.15}
        width="1.6"
        height={length + 0.3}
        rx="0.8"
      />
      {ship.counter.kind === 'ship' ? (
        <Hull
          length={length}
          beam={length > 2 ? 1.2 : 1.6}
          colour={colour}
          masts={dismasted ? 0 : 3}
          isFullSail={ship.fullSail}
        />
      ) : (
        <path
          d="M0-.8L.3-.4.8-.3.5.2.5.7 0 .5-.5.7-.5.2-.8-.3-.3-.4Z"
          fill={colour}
          stroke="#1b140c"
          strokeWidth="0.06"
        />
      )}
      {ship.onFire && <circle r="0.3" fill="#ff7a18" stroke="#ffe14d" strokeWidth="0.14" />}
    </g>
  );
}

/** Her name, lettered along her side, and her hits, upright on her deck. */
export function Marks({ view, ship }: Props) {
  const heading = degreesOf(ship.heading);
  const badges = [
    { text: ship.hullHits || (ship.damaged ? 'D' : 0), fill: ship.damaged ? '#000' : '#7a1710', key: 'hull' },
    { text: ship.riggingHits, fill: '#1d5a2b', key: 'rigging' },
  ].filter(({ text }) => text !== 0);
  const hasFlag = view.commanders.some((commander) => commander.ship === ship.id && !commander.lost);
  return (
    <g transform={at(middleOf(ship))} pointerEvents="none">
      <text
        className="lettering"
        transform={`rotate(${(heading % 180) - 90})`}
        y="0.98"
        fontSize="0.52"
        fontStyle="italic"
        fontWeight={hasFlag ? 'bold' : undefined}
        opacity={ship.activated ? 0.7 : 1}
      >
        {`${hasFlag ? '⚑ ' : ''}${ship.name}${ship.anchor ? ' ⚓' : ''}`}
      </text>
      {badges.map(({ text, fill, key }) => (
        <g key={key} transform={`rotate(${heading}) translate(0 ${key === 'hull' ? 0.42 : -0.42}) rotate(${-heading})`}>
          <circle r="0.35" fill={fill} stroke="white" strokeWidth="0.05" />
          <text className="figures" fontSize="0.44" fill="white">
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}
