// Random counters for a generated layout, each dealt once.
import { idsOf, memo } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import { NATIONS, type Nation, type Power, type Side, sideOfNation } from '../model/nations.js';
import { type Politics, standing } from '../model/politics.js';
import type { War } from '../model/war.js';
import { type Components, componentsOf } from '../pack/components.js';
import type { LeaderCounter, Pack } from '../pack/schema.js';
import { SPAN_OF_COMMAND } from '../rules/basics/command.js';
import { countersOf } from '../rules/basics/counters.js';
import { GONE_BY, RUSSIANS_FROM } from '../rules/forces/russians.js';
import type { Options } from '../rules/index.js';
import { MOMENTS } from './moments.js';
import type { LaidLeader, LaidShip, LaidSquadron, Moment } from './schema.js';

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
export class Dealer {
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

  /** Changes a ship that has been dealt, if there was room for her. */
  amend(index: number, changes: Partial<LaidShip>): void {
    const ship = this.ships[index];
    if (ship) this.ships[index] = { ...ship, ...changes };
  }

  /** The ratings of the leaders in a squadron. */
  ratings(squadron: string | undefined): number[] {
    return this.ships.flatMap((it) =>
      it.squadron === squadron && it.leader ? this.components.leader(it.leader).rating : [],
    );
  }

  /** A leader of a nation who has that rating and is in no place yet. */
  leaderRated(nation: Nation, rating: number): string | undefined {
    const isFit = ({ id, wars, ...it }: LeaderCounter) =>
      it.rating === rating && wars.includes(this.scene.war.number) && !this.used.has(`leaders ${id}`);
    return this.take('leaders', nation, countersOf(this.scene.pack).leaders[nation].find(isFit)?.id);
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

  /** An empty marker. */
  marker(side: Side, place: Place): string | undefined {
    const id = this.take('markers', this.nation(side));
    if (id) this.squadrons.push({ id, ...place });
    return id;
  }

  /** A marker with at least that many ships and at most that share of those left. */
  squadron(side: Side, place: Place, least = 0, share = 1 / 3): string | undefined {
    const id = this.marker(side, place);
    if (!id) return undefined;
    const most = Math.max(least, Math.floor(this.room * share));
    this.line(side, { id, ...place }, this.draw.edgy(least, most));
    return id;
  }

  isAt(side: Side, area: string): boolean {
    return this.squadrons.some((it) => it.area === area && sideOfNation(this.components.marker(it.id).nation) === side);
  }
}
