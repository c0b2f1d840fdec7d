// Random ships, squadrons and leaders that suit a moment.
import { idsOf, memo, must } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import { enemyOf, NATIONS, type Nation, type Power, SIDES, type Side, sideOfNation } from '../model/nations.js';
import { type Politics, standing } from '../model/politics.js';
import type { War } from '../model/war.js';
import { type Components, componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import { SPAN_OF_COMMAND } from '../rules/basics/command.js';
import { countersOf } from '../rules/basics/counters.js';
import { GONE_BY, RUSSIANS_FROM } from '../rules/forces/russians.js';
import type { Options } from '../rules/index.js';
import { MOMENTS } from './moments.js';
import type { LaidLeader, LaidShip, LaidSquadron, Layout, Moment } from './schema.js';

/** What has been settled before the forces are generated. */
export interface Scene extends Politics {
  readonly at: Moment;
  readonly pack: Pack;
  readonly options: Options;
  readonly war: War;
  readonly year: number;
  readonly side: Side;
  readonly area: string;
  /** That area, and then its neighbours. */
  readonly near: readonly string[];
  /** The most ships in all. */
  readonly most: number;
}

type Kind = 'ships' | 'leaders' | 'markers';
type Place = Pick<LaidSquadron, 'area' | 'port' | 'moved' | 'onStation' | 'voyages'>;

/** The ids of each nation's counters, for each of the three wars. */
const countersByWar = memo((pack: Pack) =>
  [1, 2, 3].map((war) =>
    Object.fromEntries(
      NATIONS.map((nation) => {
        const marked = (kind: 'ships' | 'leaders') =>
          idsOf(countersOf(pack)[kind][nation].filter(({ wars }) => wars.includes(war)));
        const markers = idsOf(pack.squadrons.list.filter((it) => it.nation === nation));
        return [nation, { ships: marked('ships'), leaders: marked('leaders'), markers }];
      }),
    ),
  ),
);

/** Deals counters into a layout, each once. */
class Dealer {
  readonly ships: LaidShip[] = [];
  readonly squadrons: LaidSquadron[] = [];
  readonly leaders: LaidLeader[] = [];
  readonly components: Components;
  private readonly used = new Set<string>();

  constructor(
    readonly draw: Draw,
    readonly scene: Scene,
  ) {
    this.components = componentsOf(scene.pack);
  }

  /** How many more ships there may be. */
  get room(): number {
    return this.scene.most - this.ships.length;
  }

  take(kind: Kind, nation: Nation, favourite?: string): string | undefined {
    const all = countersByWar(this.scene.pack)[this.scene.war.number - 1]?.[nation]?.[kind] ?? [];
    const wished = favourite ? all.indexOf(favourite) : -1;
    const first = kind === 'markers' ? 0 : wished >= 0 ? wished : this.draw.between(0, all.length - 1);
    for (let step = 0; step < all.length; step++) {
      const id = all[(first + step) % all.length];
      if (this.used.has(`${kind} ${id}`)) continue;
      this.used.add(`${kind} ${id}`);
      return id;
    }
    return undefined;
  }

  nation(side: Side): Power {
    return this.draw.pick(this.scene.active.filter((it) => sideOfNation(it) === side));
  }

  ship(nation: Nation, fields: Omit<LaidShip, 'id'>, mayBeDamaged = true): void {
    const id = this.room > 0 ? this.take('ships', nation) : undefined;
    if (!id) return;
    const damage = mayBeDamaged && this.draw.chance(0.35) ? this.draw.edgy(0, this.components.ship(id).defense) : 0;
    this.ships.push({ id, ...(damage > 0 && { damage }), ...fields });
  }

  /** A port for a side: mostly one of its own near the moment's area, and now and then a neutral one. */
  port(side: Side): string {
    const { draw, scene } = this;
    const wanted = draw.chance(0.15) ? 'neutral' : 'friendly';
    const open = scene.pack.ports.list.filter(({ id }) => standing(scene, id, side) === wanted);
    const close = open.filter(({ area }) => scene.near.includes(area));
    return draw.pick(close.length > 0 && draw.chance(0.8) ? close : open.length > 0 ? open : scene.pack.ports.list).id;
  }

  private hasRussians(side: Side, { area, port }: Place): boolean {
    const { options, year, at } = this.scene;
    const waters = port ? this.components.port(port).area : area;
    const serve = options.russians && year >= RUSSIANS_FROM && year < GONE_BY && MOMENTS[at].phase !== 'forces';
    return !!serve && side === 'england' && !!waters && this.components.area(waters).european && this.draw.chance(0.5);
  }

  /** Fills a marker's line. It mostly has the leaders that it needs, and an undamaged ship. */
  line(side: Side, squadron: LaidSquadron, size: number): void {
    const { draw, scene } = this;
    const { nation } = this.components.marker(squadron.id);
    const isMixed = scene.at !== 'placeSquadron' && draw.chance(0.3);
    const russian = this.hasRussians(side, squadron) ? size - 1 : -1;
    const flagship = draw.chance(0.92) ? draw.between(0, Math.min(size, SPAN_OF_COMMAND) - 1) : -1;
    const sound = MOMENTS[scene.at].during === 'battle' ? draw.between(0, size - 1) : -1;
    const favourite = scene.options.nelsonsYearOff ? scene.pack.named.nelson : undefined;
    for (let place = 0; place < size; place++) {
      const flag = place === russian ? 'russia' : isMixed && place > 0 ? this.nation(side) : nation;
      const isLed = place === flagship || place === russian || place === SPAN_OF_COMMAND || draw.chance(0.1);
      const leader = isLed ? this.take('leaders', flag, favourite) : undefined;
      this.ship(
        flag,
        { squadron: squadron.id, ...(leader && { leader }) },
        place !== sound && !MOMENTS[scene.at].setUp,
      );
    }
  }

  /** A marker with at least that many ships and at most that share of those left. */
  squadron(side: Side, place: Place, least = 0, share = 1 / 3): string | undefined {
    const id = this.take('markers', this.nation(side));
    if (!id) return undefined;
    this.squadrons.push({ id, ...place });
    const most = Math.max(least, Math.floor(this.room * share));
    this.line(side, { id, ...place }, this.draw.edgy(least, most));
    return id;
  }

  isAt(side: Side, area: string): boolean {
    return this.squadrons.some((it) => it.area === area && sideOfNation(this.components.marker(it.id).nation) === side);
  }
}

/** The squadron under way, with a friend or a battle in its area now and then. */
function dealMove(dealer: Dealer): Layout {
  const { draw, scene, components } = dealer;
  const { at, side, area, near, options } = scene;
  const isWorn = at === 'wear' || at === 'combine';
  const isStationed = side === 'england' && options.onStation && draw.chance(0.5);
  const marks = isWorn ? (isStationed ? { onStation: true } : { voyages: draw.edgy(1, 3) }) : {};
  const squadron = dealer.squadron(side, { area, ...marks }, draw.chance(0.85) ? 1 : 0, 1 / 2);
  if (at === 'search' || (at === 'move' && draw.chance(0.5))) dealer.squadron(enemyOf(side), { area }, 0, 1 / 2);
  if (at === 'combine' || (at !== 'search' && draw.chance(0.4))) dealer.squadron(side, { area });
  // A way that the wind has made free, back from the present area; it may be one short of a long voyage (11.A2).
  const route = [area];
  for (let left = at === 'station' ? 1 : draw.edgy(0, 7); left > 0 && near.length > 1; left--) {
    const to = must(route[0]);
    const upwind = components
      .exits(to)
      .filter((it) => !route.includes(it.to) && components.exit(it.to, to)?.cost === 0);
    if (upwind.length > 0) route.unshift(draw.pick(upwind).to);
  }
  const pointsSpent = draw.pick([0, 0, 1, 2]);
  return {
    move: { squadron, route, ...(pointsSpent > 0 && { pointsSpent }), ...(isWorn && { wear: draw.edgy(1, 6) }) },
  };
}

function dealBattle(dealer: Dealer): Layout {
  const { draw, scene } = dealer;
  const { at, area, side } = scene;
  const least = at === 'leaderDie' || at === 'reform' ? 3 : 1;
  dealer.squadron(side, { area }, Math.min(least, dealer.room - 1), 1 / 2);
  dealer.squadron(enemyOf(side), { area }, 1, 2 / 3);
  if (at === 'retreat') dealer.ship(dealer.nation(draw.pick(SIDES)), { status: 'retreating' });
  if (at === 'chooseBattle') for (const each of SIDES) dealer.squadron(each, { area: scene.near.at(-1) });
  const hasRounds = MOMENTS[at].during === 'battle' && at !== 'engage';
  return hasRounds && draw.chance(0.4) ? { battle: { round: draw.between(2, 4) } } : {};
}

/** The forces that the moment is about. */
function dealMoment(dealer: Dealer): Layout {
  const { draw, scene } = dealer;
  const { at, side, area } = scene;
  const { phase, during, atSea } = MOMENTS[at];
  if (during === 'move') return dealMove(dealer);
  if (phase === 'combat') return dealBattle(dealer);
  if (atSea) dealer.squadron(side, { area }, at === 'capture' ? 2 : 0, 1 / 2);
  if (at === 'orders') dealer.squadron(side, { port: dealer.port(side) }, draw.between(0, 1), 1 / 2);
  if (at === 'prize') dealer.ship(dealer.nation(enemyOf(side)), { status: 'captured' }, false);
  if (at === 'placeSquadron')
    for (const each of [side, enemyOf(side), side, enemyOf(side)].slice(0, draw.between(1, 4)))
      dealer.squadron(each, {});
  return {};
}

/** A side's other squadrons, and its reserve. */
function dealOthers(dealer: Dealer, side: Side): void {
  const { draw, scene } = dealer;
  const { phase, atSea } = MOMENTS[scene.at];
  const mayMeet = phase === 'movement' || phase === 'combat';
  for (let count = draw.edgy(0, 2); count > 0; count--) {
    const area = draw.pick(scene.near);
    const isFree = !dealer.isAt(side, area) && !(atSea && area === scene.area);
    const maySail = mayMeet || ((phase === 'scoring' || phase === 'return') && !dealer.isAt(enemyOf(side), area));
    const onStation = side === 'england' && scene.options.onStation && draw.chance(0.3);
    const isOut = maySail && isFree && draw.chance(0.55);
    dealer.squadron(side, isOut ? { area, ...(onStation && { onStation }) } : { port: dealer.port(side) });
  }
  for (let count = draw.pick([0, 0, 1, 2]); count > 0; count--) {
    const isNew = scene.at === 'reorganize' && draw.chance(0.6);
    const beganNeutral = phase !== 'forces' && draw.chance(0.2);
    const lying = { port: dealer.port(side), ...(beganNeutral && { beganNeutral }) };
    dealer.ship(dealer.nation(side), isNew ? { status: 'new' } : lying, !isNew);
  }
}

/** A side's counters that are off the map. */
function dealAbsent(dealer: Dealer, side: Side): void {
  const { draw, scene } = dealer;
  const { phase } = MOMENTS[scene.at];
  const { options, year } = scene;
  const nation = dealer.nation(side);
  const id = draw.chance(phase === 'forces' ? 0.8 : 0.3) ? dealer.take('leaders', nation) : undefined;
  const mayBePurged = options.revolution && nation === 'france' && scene.war.number === 3;
  const status = draw.weighted({ ashore: 3, away: 2, dead: 1, purged: mayBePurged ? 4 : 0 });
  if (id) dealer.leaders.push({ id, status, ...(status === 'away' && { returns: year + draw.between(1, 2) }) });
  if (!draw.chance(0.2)) return;
  const isFought = phase === 'combat' || phase === 'scoring';
  if (isFought) dealer.ship(nation, { status: options.boarding && draw.chance(0.5) ? 'captured' : 'sunk' }, false);
  else if (options.permanentSinking) dealer.ship(nation, { status: 'lost' }, false);
}

/** The ships, squadrons and leaders of a layout, and the move or battle that they are in. */
export function generateForces(draw: Draw, scene: Scene, fixed: Layout): Layout {
  const dealer = new Dealer(draw, scene);
  const { ships, squadrons, leaders, components } = dealer;
  if (fixed.squadrons) {
    for (const squadron of fixed.squadrons)
      dealer.line(sideOfNation(components.marker(squadron.id).nation), squadron, draw.edgy(0, dealer.room >> 1));
    return { ships };
  }
  const moment = dealMoment(dealer);
  for (const side of scene.at === 'placeSquadron' ? [] : SIDES) {
    dealOthers(dealer, side);
    dealAbsent(dealer, side);
  }
  return { ships, squadrons, ...(leaders.length > 0 && { leaders }), ...moment };
}
