// The squadron displays, which only their owner sees, and the lines of battle.
import { countOf } from 'age-of-sail/core/authoring';
import { type Action, battleLines, reorganizationSoFar, type Squadron, type View } from 'age-of-sail/sovereign-seas';
import { colourOf } from '../../board/nations.js';
import { Panel } from '../../board/parts.js';
import { fieldOf, type Play, target, ticksFor } from '../../board/play.js';
import { inWords } from '../../board/words.js';
import { type AnyShip, AREAS, LEADERS, MARKERS, SHIPS, whereabouts } from './components.js';
import { pack } from './pack.js';

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
}

const SIDES = ['england', 'europe'] as const;

function leaderInWords(id: string): string {
  const leader = LEADERS.get(id);
  return `⚑ ${leader?.name} ${leader?.rating}`;
}

const LeaderRow = ({ view, play, leader }: Props & { readonly leader: string }) => (
  <div {...target(play, (action) => fieldOf(action, 'leader') === leader)}>
    <b>{leaderInWords(leader)}</b> <span className="ticks">{ticksFor(view, 'leader', leader)}</span>
  </div>
);

function ShipRow({ view, play, ship, note }: Props & { readonly ship: AnyShip; readonly note?: string }) {
  const printed = SHIPS.get(ship.id);
  const isHers = (action: Action): boolean =>
    action.type === 'demobilizeLeader' ? action.leader === ship.leader : fieldOf(action, 'ship') === ship.id;
  const isLeaving = view.picks.some((pick) => pick.type === 'demobilizeShip' && pick.ship === ship.id);
  return (
    <div className="fact" {...target(play, isHers)}>
      <span>
        <i className="pip" style={{ background: colourOf(printed?.nation) }} />
        <i>{printed?.name}</i> {ship.leader && <b>{leaderInWords(ship.leader)}</b>}{' '}
        <small>{isLeaving ? 'demobilized' : note}</small>
      </span>
      <span title="Attack and defense">
        {ship.damage > 0 && <b className="damage">−{ship.damage} </b>}
        {printed?.attack}·{printed?.defense}
      </span>
    </div>
  );
}

type Listed = Pick<Squadron, 'id' | 'port' | 'ships'> & { readonly canSail?: boolean };

const SquadronPanel = ({ squadron, ...props }: Props & { readonly squadron: Listed }) => (
  <Panel
    title={MARKERS.get(squadron.id)?.name}
    note={whereabouts(squadron)}
    colour={colourOf(MARKERS.get(squadron.id)?.nation)}
    target={target(props.play, (action) => fieldOf(action, 'squadron') === squadron.id)}
  >
    {squadron.ships.length === 0 && <p>No ships</p>}
    {squadron.ships.map((ship) => (
      <ShipRow key={ship.id} {...props} ship={ship} />
    ))}
    {squadron.canSail === false && squadron.ships.length > 0 && <p className="damage">Too few leaders to sail</p>}
  </Panel>
);

interface PoolProps extends Props {
  readonly ships: readonly (AnyShip & { readonly port: string | null })[];
  readonly leaders: readonly string[];
}

const attackOf = ({ id }: AnyShip): number => SHIPS.get(id)?.attack ?? 0;

const Pool = ({ ships, leaders, ...props }: PoolProps) =>
  ships.length + leaders.length > 0 && (
    <Panel title="In no squadron" note={countOf(ships.length, 'ship')}>
      {ships
        .toSorted((a, b) => attackOf(b) - attackOf(a))
        .map((ship) => (
          <ShipRow key={ship.id} {...props} ship={ship} note={whereabouts(ship)} />
        ))}
      {leaders.map((leader) => (
        <LeaderRow key={leader} {...props} leader={leader} />
      ))}
    </Panel>
  );

/** The viewer's squadrons and reserves. */
export function Squadrons(props: Props) {
  const { side, forces } = props.view;
  const own = side && forces[side];
  if (!own) return null;
  return (
    <>
      {own.squadrons.map((squadron) => (
        <SquadronPanel key={squadron.id} {...props} squadron={squadron} />
      ))}
      <Pool {...props} ships={own.reserve} leaders={own.ashore} />
    </>
  );
}

/** A reorganization as far as it has got: what is left to assign, and beside it the squadrons, the latest first. */
export function Reorganization(props: Props) {
  const { squadrons, ships, leaders, markers } = reorganizationSoFar(props.view, pack());
  return (
    <section className="spread reorganization">
      <div>
        <Pool {...props} ships={ships} leaders={[]} />
      </div>
      <div>
        <Panel title="Unused markers">
          <div className="tray">
            {markers.map(({ id }) => (
              <div
                key={id}
                title={MARKERS.get(id)?.name}
                {...target(props.play, (action) => fieldOf(action, 'squadron') === id)}
              >
                <i className="pip" style={{ background: colourOf(MARKERS.get(id)?.nation) }} />
                {MARKERS.get(id)?.name.split(' ')[0]}
              </div>
            ))}
          </div>
        </Panel>
        {leaders.length > 0 && (
          <Panel title="Leaders ashore">
            <div className="tray leaders">
              {leaders.map((leader) => (
                <LeaderRow key={leader} {...props} leader={leader} />
              ))}
            </div>
          </Panel>
        )}
        {squadrons.toReversed().map((squadron) => (
          <SquadronPanel key={squadron.id} {...props} squadron={squadron} />
        ))}
      </div>
    </section>
  );
}

/** The battle in progress, as much of it as the viewer sees. */
export function Battle({ view, play }: Props) {
  const { battle } = view;
  if (!battle) return null;
  const lines = battleLines(view, pack());
  return (
    <section className="spread">
      <h2>
        Battle: {AREAS.get(battle.area)?.name}
        {battle.round > 0 && `, round ${battle.round}`}
      </h2>
      {SIDES.map((side) => (
        <Panel key={side} title={inWords(side)} note={battle.gauge === side && 'weather gauge'} colour={colourOf(side)}>
          {battle.lines[side]?.map((ship, place) => (
            <ShipRow
              key={ship.id}
              view={view}
              play={play}
              ship={ship}
              note={lines ? `${lines[side][place]?.dice}d6` : ''}
            />
          )) ?? <p>This line is hidden.</p>}
        </Panel>
      ))}
    </section>
  );
}
