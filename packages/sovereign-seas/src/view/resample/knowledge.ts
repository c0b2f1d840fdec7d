// All that a seat knows. A sample is built from this alone, so it can owe nothing to a secret.
import { idsOf, ofType } from '@age-of-sail/core/authoring';
import { sideOf } from '../../model/look-ups.js';
import { enemyOf, NATIONS, type Nation, type Player, type Side, sideOfNation } from '../../model/nations.js';
import { inPlay, leadersAboard, type ReserveShip, type Ship, type Sighting } from '../../model/pieces.js';
import { type Components, componentsOf } from '../../pack/components.js';
import { sightingOf, UNSEEN } from '../../rules/basics/sightings.js';
import { isAtStep } from '../../rules/basics/steps.js';
import type { Context, View } from '../../rules/builders.js';
import { leaderPool, shipPool } from '../../rules/forces/pools.js';
import { viewOf } from '../view.js';

/** The counts of one navy, all of which are announced or follow from the rules. */
export interface Counts {
  readonly ships: number;
  readonly leaders: number;
  readonly shipPool: number;
  readonly leaderPool: number;
  readonly purged: number;
  /** Ships that stand for prizes (11.L). */
  readonly extras: number;
  /** Ships drawn this year that have no place yet (5.1). */
  readonly newcomers: number;
}

/** The back of an enemy marker, and what it has shown. */
export interface Contact {
  readonly marker: View['markers'][number];
  readonly seen: Sighting;
}

/** What a seat knows of the enemy and of the pools. */
export interface Knowledge {
  readonly components: Components;
  readonly view: ReturnType<typeof viewOf>;
  readonly enemy: Side;
  readonly counts: Readonly<Record<Nation, Counts>>;
  readonly contacts: readonly Contact[];
  /** The enemy's ships that were seen to leave a battle. */
  readonly fallenBack: readonly ReserveShip[];
  /** Every ship of the enemy's that is known to be in play. */
  readonly seenShips: readonly Ship[];
  /** The leaders of both sides who are known to be in play. */
  readonly seenLeaders: readonly string[];
  /** Ships that are known to have gone back to their pools since the last draw. */
  readonly wrecks: readonly string[];
  /** Whether some of the enemy's markers may be waiting to be placed (3.7). */
  readonly isPlacing: boolean;
}

function countsOf(context: Context, view: Knowledge['view'], nation: Nation): Counts {
  const { state, pack } = context;
  const components = componentsOf(pack);
  const forces = state.forces[sideOfNation(nation)];
  const ships = (ids: Iterable<string>) => [...ids].filter((id) => components.ship(id).nation === nation).length;
  const leaders = (ids: Iterable<string>) => [...ids].filter((id) => components.leader(id).nation === nation).length;
  return {
    ships: ships(inPlay(forces).ships),
    leaders: leaders(inPlay(forces).leaders),
    shipPool: view.navies.find((it) => it.nation === nation)?.shipPool ?? shipPool(context, nation).length,
    leaderPool: leaderPool(context, nation).length,
    purged: leaders(state.purged),
    extras: ships(forces.extras),
    newcomers: state.battle ? 0 : ships(idsOf(forces.reserve.filter(({ port }) => port === null))),
  };
}

/** Whether a marker has two ships is plain once control has been judged (8.1). */
function judged({ state }: Context, enemy: Side, area: string | null): number {
  const isJudged = state.phase === 'return' || (state.phase === 'scoring' && !isAtStep(state, 'control'));
  return enemy === 'europe' && isJudged && area !== null && state.control.includes(area) ? 2 : 0;
}

/** Gathers it. */
export function knowledgeOf(context: Context, player: Player): Knowledge {
  const { state, pack } = context;
  const view = viewOf(context, player);
  const side = sideOf(state, player);
  const enemy = enemyOf(side);
  const contacts = view.markers
    .filter((marker) => marker.side === enemy)
    .map((marker): Contact => {
      const isFighting = marker.area === view.battle?.area;
      const ships = isFighting && view.battle?.lines[enemy];
      if (ships) return { marker, seen: { ...UNSEEN, ships, fewest: ships.length, isExact: true } };
      const seen = sightingOf(view.sightings, marker.token);
      const fewest = Math.max(seen.fewest, Number(isFighting), judged(context, enemy, marker.area));
      return { marker, seen: { ...seen, fewest } };
    });
  const fallenBack = [
    ...view.sightings.flatMap(({ port, ships }) =>
      view.reserves.some((it) => it.port === port && sideOfNation(it.nation) === enemy)
        ? ships.map(({ id, damage, leader }) => ({ id, damage, leader, port }))
        : [],
    ),
    ...(state.battle ? state.forces[enemy].reserve.filter(({ port }) => port === null) : []),
  ];
  const open = state.options.openPlay ? inPlay(state.forces[enemy]).leaders : null;
  const seenShips = [...contacts.flatMap(({ seen }) => seen.ships), ...fallenBack];
  return {
    components: componentsOf(pack),
    view,
    enemy,
    counts: Object.fromEntries(NATIONS.map((it) => [it, countsOf(context, view, it)])) as Knowledge['counts'],
    contacts,
    fallenBack,
    seenShips,
    seenLeaders: [...inPlay(state.forces[side]).leaders, ...(open ?? leadersAboard(seenShips))],
    wrecks: [...state.prizes, ...ofType(state.events, 'scored')].flatMap(({ ship }) => ship ?? []),
    isPlacing:
      isAtStep(state, 'placeSquadron') ||
      (state.phase === 'forces' && state.year === state.war.firstYear && !!state.outcome),
  };
}
