// Orders for many. Each gives its next pick alone, since every pick changes what may follow.
import type { OrderForMany } from '@age-of-sail/core';
import { bestOf, ofType, sameJson, worded } from '@age-of-sail/core/authoring';
import { POWERS, type Power, sideOfNation } from '../../model/nations.js';
import { inPlay } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import type { Action } from '../../rules/index.js';
import { musterFrom, reorganizationActions } from './reorganization.js';
import { ownOf, questionOf, type Scope } from './scope.js';

/** A squadron is filled in steps of this many ships. */
const DIVISION = 5;

/** How far a navy is above its base force. */
export interface Surplus {
  /** The navy. */
  readonly nation: Power;
  /** The ships that must still be demobilized. */
  readonly ships: number;
  /** The leaders that must. */
  readonly leaders: number;
}

/** What each of your navies must still demobilize, after the picks that you have made (5.0). */
export function surplusOf({ view, pack }: Scope): readonly Surplus[] {
  const components = componentsOf(pack);
  const { side, forces } = ownOf(view);
  const { ships, leaders } = inPlay(forces);
  const gone = new Set([
    ...ofType(view.picks, 'demobilizeShip').map(({ ship }) => ship),
    ...ofType(view.picks, 'demobilizeLeader').map(({ leader }) => leader),
  ]);
  return POWERS.filter((nation) => sideOfNation(nation) === side).map((nation) => {
    const { base } = view.war.navies[nation];
    const kept = (ids: Iterable<string>, kind: 'ship' | 'leader'): number =>
      [...ids].filter((id) => !gone.has(id) && components[kind](id).nation === nation).length;
    return {
      nation,
      ships: Math.max(0, kept(ships, 'ship') - base.ships),
      leaders: Math.max(0, kept(leaders, 'leader') - base.leaders),
    };
  });
}

/** Add the rest or a few more, keep every squadron, berth the rest, and demobilize the weakest. */
export function ordersForMany(scope: Scope, legal: readonly Action[]): readonly OrderForMany<Action>[] {
  const { view, pack, words } = scope;
  const components = componentsOf(pack);
  const order = (name: string, action: Action | undefined, followsOn = true, params = {}) =>
    action ? [{ ...worded(words, `message.${name}`, params), actions: [action], followsOn }] : [];
  const worth = ({ ship }: { readonly ship: string }): number => {
    const { attack, defense } = components.ship(ship);
    return attack + defense;
  };
  if (questionOf(view) === 'demobilize') {
    const surplus = surplusOf(scope);
    const owes = (part: 'ships' | 'leaders', { nation }: { readonly nation: string }): boolean =>
      surplus.some((it) => it.nation === nation && it[part] > 0);
    const ships = ofType(legal, 'demobilizeShip').filter(({ ship }) => owes('ships', components.ship(ship)));
    const leaders = ofType(legal, 'demobilizeLeader').filter(({ leader }) =>
      owes('leaders', components.leader(leader)),
    );
    return order(
      'demobilizeWeakest',
      bestOf(ships, (it) => -worth(it)) ?? bestOf(leaders, ({ leader }) => -components.leader(leader).rating),
    );
  }
  if (questionOf(view) !== 'reorganize') return [];
  const size = musterFrom(view, pack).open?.ships.length ?? 0;
  const joiners = ofType(legal, 'addShip');
  const strongest = bestOf(joiners, worth);
  const wanted = size - (size % DIVISION) + DIVISION;
  const isKeeping = view.picks.at(-1)?.type === 'keepSquadron';
  const [berth] = legal.some(({ type }) => type === 'berthShip') ? reorganizationActions(scope, { squadrons: [] }) : [];
  return [
    ...order('addUpTo', strongest, size % DIVISION > 0, { size: wanted }),
    ...order('addTheRest', strongest),
    ...order('keepAll', ofType(legal, isKeeping ? 'closeSquadron' : 'keepSquadron')[0]),
    ...order(
      'berthTheRest',
      ofType(legal, 'berthShip').find((it) => sameJson(it, berth)),
    ),
  ];
}
