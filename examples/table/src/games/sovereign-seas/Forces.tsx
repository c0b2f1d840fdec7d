// The squadron displays, which only their owner sees, and the lines of battle.
import { countOf } from 'age-of-sail/core';
import { type Action, battleLines, reorganizationSoFar, type View } from 'age-of-sail/sovereign-seas';
import { colourOf } from '../../board/nations.js';
import { Panel } from '../../board/parts.js';
import { fieldOf, type Play, target } from '../../board/play.js';
import { inWords } from '../../board/words.js';
import { type AnyShip, AREAS, LEADERS, MARKERS, SHIPS, whereabouts } from './components.js';

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
}

const SIDES = ['england', 'europe'] as const;

function leaderInWords(id: string): string {
  const leader = LEADERS.get(id);
  return `⚑ ${leader?.name} ${leader?.rating}`;
}

function ShipRow({ play, ship, note }: Pick<Props, 'play'> & { readonly ship: AnyShip; readonly note?: string }) {
  const printed = SHIPS.get(ship.id);
  return (
    <div className="fact" {...target(play, (action) => fieldOf(action, 'ship') === ship.id)}>
      <span>
        <i className="pip" style={{ background: colourOf(printed?.nation) }} />
        <i>{printed?.name}</i> {ship.leader && <b>{leaderInWords(ship.leader)}</b>} <small>{note}</small>
      </span>
      <span title="Attack and defense">
        {ship.damage > 0 && <b className="damage">−{ship.damage} </b>}
        {printed?.attack}·{printed?.defense}
      </span>
    </div>
  );
}

/** The viewer's squadrons and reserves; while he reorganizes, as far as he has got. */
export function Squadrons({ view, play }: Props) {
  const forces = view.side && view.forces[view.side];
  if (!forces) return null;
  const isReorganizing = view.pending.some(({ kind }) => kind === 'reorganize');
  const { squadrons, ships, leaders } = isReorganizing
    ? reorganizationSoFar(view)
    : { squadrons: forces.squadrons, ships: forces.reserve, leaders: forces.ashore };
  return (
    <>
      {squadrons.map((squadron) => (
        <Panel
          key={squadron.id}
          title={MARKERS.get(squadron.id)?.name}
          note={whereabouts(squadron)}
          colour={colourOf(MARKERS.get(squadron.id)?.nation)}
          target={target(play, (action) => fieldOf(action, 'squadron') === squadron.id)}
        >
          {squadron.ships.length === 0 && <p>No ships</p>}
          {squadron.ships.map((ship) => (
            <ShipRow key={ship.id} play={play} ship={ship} />
          ))}
        </Panel>
      ))}
      {ships.length + leaders.length > 0 && (
        <Panel title="In no squadron" note={countOf(ships.length, 'ship')}>
          {leaders.map((leader) => (
            <div key={leader} {...target(play, (action) => fieldOf(action, 'leader') === leader)}>
              <b>{leaderInWords(leader)}</b>
            </div>
          ))}
          {ships.map((ship) => (
            <ShipRow key={ship.id} play={play} ship={ship} note={whereabouts(ship)} />
          ))}
        </Panel>
      )}
    </>
  );
}

/** The battle in progress, as much of it as the viewer sees. */
export function Battle({ view, play }: Props) {
  const { battle } = view;
  if (!battle) return null;
  const lines = battleLines(view);
  return (
    <section className="battle">
      <h2>
        Battle: {AREAS.get(battle.area)?.name}
        {battle.round > 0 && `, round ${battle.round}`}
      </h2>
      {SIDES.map((side) => (
        <Panel key={side} title={inWords(side)} note={battle.gauge === side && 'weather gauge'} colour={colourOf(side)}>
          {battle.lines[side]?.map((ship, place) => (
            <ShipRow key={ship.id} play={play} ship={ship} note={lines ? `${lines[side][place]?.dice}d6` : ''} />
          )) ?? <p>Her line is hidden.</p>}
        </Panel>
      ))}
    </section>
  );
}
