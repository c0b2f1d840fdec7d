import { capitalised } from 'age-of-sail/core/authoring';
import type { Ship, View } from 'age-of-sail/flying-colors';
import { Panel, Tags } from '../../board/parts.js';
import type { Target } from '../../board/play.js';
import { colourOfSide } from './geometry.js';
import { ask, name } from './rules.js';
import { say } from './words.js';

function stateOf({ status, captured, struck, damaged, hullHits, riggingHits }: Ship): string {
  if (status !== 'afloat') return say(status);
  if (captured || struck) return say(captured ? 'prize' : 'struck');
  return say('hits', { damaged, hull: hullHits, rigging: riggingHits });
}

interface Props {
  readonly view: View;
  readonly active: Ship | undefined;
  readonly targetOf: (ship: Ship) => Target;
}

/** Each side's ships, with a letter for each command, and their damage: D for a counter turned over, and the hits. */
export function Fleets({ view, active, targetOf }: Props) {
  const points = ask().victoryPoints(view);
  const letterOf = ({ side, command }: Ship): string => {
    const leaders = new Set(view.ships.flatMap((ship) => (ship.side === side && ship.command) || []));
    return command ? String.fromCharCode(65 + [...leaders].indexOf(command)) : '';
  };
  return view.sides.map((side, place) => (
    <Panel
      key={side.id}
      title={name(view, 'side', side.id)}
      note={say('vp', { points: points[side.id] ?? 0 })}
      colour={colourOfSide(view, side.id)}
    >
      <Tags
        tags={[
          side.seat !== side.id && say('seat', { seat: name(view, 'seat', side.seat) }),
          ...Object.entries(side.audacity).map(([nation, audacity]) =>
            say('sideAudacity', { nation: name(view, 'nation', nation), audacity }),
          ),
          view.initiative === side.id && say('initiative'),
          view.options.initiativeCards && say('inHand', { count: view.handSizes[place] ?? 0 }),
          ...side.broken.map((nation) => say('broken', { nation: name(view, 'nation', nation) })),
          ...view.effects.map(
            (effect) => effect.side === side.id && !effect.ship && capitalised(name(view, 'use', effect.use)),
          ),
        ]}
      />
      {view.ships
        .filter((ship) => ship.side === side.id)
        .map((ship) => (
          <div
            key={ship.id}
            className={ship.activated && ship !== active ? 'fact spent' : 'fact'}
            data-ship={ship.id}
            {...targetOf(ship)}
          >
            <span>
              <small className="command" title={say('command')}>
                {letterOf(ship)}
              </small>
              <i>{ship.name}</i>
              {view.commanders.map((it) => it.ship === ship.id && !it.lost && <small key={it.id}> ⚑ {it.name}</small>)}
            </span>
            <b>{stateOf(ship)}</b>
          </div>
        ))}
    </Panel>
  ));
}
