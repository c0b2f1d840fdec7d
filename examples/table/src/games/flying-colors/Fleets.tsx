// The fleet lists, and the card of one ship.
import { conditionOf, movementOf, type Ship, type View, victoryPoints } from 'age-of-sail/flying-colors';
import { Fact, Panel, Tags, Track } from '../../board/parts.js';
import type { Target } from '../../board/play.js';
import { inWords } from '../../board/words.js';
import { colourOfShip, colourOfSide } from './geometry.js';
import { pack } from './pack.js';

/** All that is known of one ship. */
export function ShipCard({ view, ship }: { readonly view: View; readonly ship: Ship }) {
  const { face, hullLeft, marines, dismasted, vulnerable, adrift } = conditionOf(view, ship.id);
  const { attitude, left, allowance } = movementOf(view, ship.id, pack());
  const aboard = view.commanders.filter((commander) => commander.ship === ship.id && !commander.lost);
  const colour = ship.struck ? '#6c6558' : colourOfShip(view, ship);
  return (
    <div className="ship-card">
      <Panel title={ship.name} note={`${inWords(ship.nation)}, rate ${face.rate ?? 'none'}`} colour={colour}>
        <Track name="Hull" left={hullLeft} of={face.capacity} />
        <Track name="Marines" left={marines} of={face.marines} />
        <Fact name="Rigging hits">{ship.riggingHits}</Fact>
        <Fact name={inWords(attitude)}>
          {left} of {allowance} points
        </Fact>
        <Tags
          tags={[
            ...aboard.map(({ name, wounded }) => `⚑ ${name}${wounded ? ', wounded' : ''}`),
            ship.status !== 'afloat' && inWords(ship.status),
            ship.damaged && 'Damaged',
            vulnerable && 'Vulnerable',
            dismasted && 'Dismasted',
            adrift && 'Adrift',
            ship.onFire && 'On fire',
            ship.captured ? 'Prize' : ship.struck && 'Struck',
            ship.aground && 'Aground',
            ship.anchor && 'At anchor',
            ship.fullSail && 'Full sail',
            ship.fired.port && 'Port fired',
            ship.fired.starboard && 'Starboard fired',
            view.phase === 'activations' && ship.command === null && 'Out of command',
          ]}
        />
      </Panel>
    </div>
  );
}

function stateOf(ship: Ship): string {
  if (ship.status !== 'afloat') return ship.status;
  if (ship.captured || ship.struck) return ship.captured ? 'prize' : 'struck';
  const hits = [ship.damaged && 'D', ship.hullHits && `${ship.hullHits}H`, ship.riggingHits && `${ship.riggingHits}R`];
  return hits.filter(Boolean).join(' ');
}

interface Props {
  readonly view: View;
  readonly active: Ship | undefined;
  readonly targetOf: (ship: Ship) => Target;
}

/** Each side's ships, with a letter for each command, and their damage: D for a counter turned over, and the hits. */
export function Fleets({ view, active, targetOf }: Props) {
  const points = victoryPoints(view);
  const letterOf = ({ side, command }: Ship): string => {
    const leaders = new Set(view.ships.flatMap((ship) => (ship.side === side && ship.command) || []));
    return command ? String.fromCharCode(65 + [...leaders].indexOf(command)) : '';
  };
  return view.sides.map((side, place) => (
    <Panel key={side.id} title={side.name} note={`${points[side.id]} VP`} colour={colourOfSide(view, side.id)}>
      <Tags
        tags={[
          side.seat !== side.id && `${inWords(side.seat)} seat`,
          view.initiative === side.id && 'Initiative',
          side.card !== null && `Card ${side.card}`,
          view.options.initiativeCards && `${view.handSizes[place]} in hand`,
          ...side.broken.map((nation) => `${inWords(nation)} broken`),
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
              <small className="command" title="Her command">
                {letterOf(ship)}
              </small>
              <i>{ship.name}</i>
            </span>
            <b>{stateOf(ship)}</b>
          </div>
        ))}
    </Panel>
  ));
}
