import type { Ship, View } from 'age-of-sail/flying-colors';
import { at } from '../../board/Chart.js';
import { Hull } from '../../board/Hull.js';
import { Label } from '../../board/Label.js';
import type { Target } from '../../board/play.js';
import { colourOfShip, degreesOf, middleOf } from './geometry.js';
import { ask } from './rules.js';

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
  const { dismasted } = ask().conditionOf(view, ship.id);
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
          beam={length > 2 ? 1.35 : 1.6}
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
      {ship.onFire && <circle cy={-length * 0.42} r="0.3" fill="#ff7a18" stroke="#ffe14d" strokeWidth="0.14" />}
    </g>
  );
}

/** The letters that fit on a ship's deck before they must be squeezed. */
const DECK_LETTERS = 8;

/** Her name, lettered along her deck, her hits on her quarters, and a flag for a commander. */
export function Marks({ view, ship }: Props) {
  const heading = degreesOf(ship.heading);
  const isLarge = ship.counter.size === 'large';
  const aft = isLarge ? 1.2 : 0.4;
  const hasFlag = view.commanders.some((commander) => commander.ship === ship.id && !commander.lost);
  const badges = [
    {
      key: 'hull',
      text: ship.hullHits || (ship.damaged && 'D'),
      fill: ship.damaged ? '#000' : '#7a1710',
      x: 0.56,
      y: aft,
    },
    { key: 'rigging', text: ship.riggingHits, fill: '#1d5a2b', x: -0.56, y: aft },
    { key: 'flag', text: hasFlag && '⚑', fill: '#a8770c', x: 0.56, y: -aft * 0.8 },
    { key: 'anchor', text: ship.anchor && '⚓', fill: '#214161', x: -0.56, y: -aft * 0.8 },
  ].filter(({ text }) => text);
  return (
    <g className="marks" transform={at(middleOf(ship))} pointerEvents="none">
      <g transform={ship.counter.kind === 'ship' ? `rotate(${(heading % 180) - 90})` : undefined}>
        {isLarge && (
          <rect x="-1.15" y="-0.27" width="2.3" height="0.54" rx="0.2" fill={ship.activated ? '#cfc3a4' : '#fffbf0'} />
        )}
        <Label
          className={isLarge ? undefined : 'lettering'}
          y={isLarge ? 0 : 1.15}
          size={0.5}
          squeezeTo={isLarge && ship.name.length > DECK_LETTERS ? 2.15 : undefined}
        >
          {ship.name}
        </Label>
      </g>
      {badges.map(({ key, text, fill, ...where }) => (
        <g key={key} transform={`rotate(${heading}) ${at(where)} rotate(${-heading})`}>
          <circle r="0.31" fill={fill} stroke="white" strokeWidth="0.04" />
          <Label className="figures" size={0.4} fill="white">
            {text}
          </Label>
        </g>
      ))}
    </g>
  );
}
