// A twin of a state that differs in as many of one side's secrets as it can.
import type { Random } from '@age-of-sail/core';
import { isSound } from '../blocks/ships.js';
import { defaultPack } from '../pack/index.js';
import type { Block, Ship } from '../pieces.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';

/** The frames that name none of the enemy's blocks or ships. */
const QUIET = [
  'impulse',
  'move',
  'sweep',
  'rendezvous',
  'homeward',
  'split',
  'muster',
  'outfit',
  'provisions',
  'conseil',
  'raids',
  'spies',
];

const hurt = (ships: readonly Ship[]): Ship[] =>
  ships.map((ship) => (isSound(ship) ? { ...ship, condition: 'damaged' } : ship));

/** Deals the blocks out afresh to the same places, so that a fleet may stand where fog or a frigate did. */
function changePlaces(blocks: readonly Block[], random: Random): Block[] {
  const isFree = ({ place, bound }: Block): boolean =>
    (place.kind === 'sea' || place.kind === 'zone') && bound !== 'closest';
  const places = blocks.filter(isFree).map(({ place }) => place);
  return blocks.map((block) => {
    const [place] = isFree(block) ? places.splice(random.below(places.length), 1) : [];
    return place ? { ...block, place, ships: hurt(block.ships) } : block;
  });
}

function disguiseForces(state: State, owner: Side, random: Random): Partial<State> {
  if (state.activation?.side === owner || state.battle || !QUIET.includes(state.agenda.at(-1)?.kind ?? '')) return {};
  const harbours = Object.entries(state.harbours).map(([port, harbour]) => [
    port,
    state.holders[port] === owner
      ? { ...harbour, ships: hurt(harbour.ships).slice(1), ordinary: harbour.ordinary.slice(1) }
      : harbour,
  ]);
  return {
    blocks: { ...state.blocks, [owner]: changePlaces(state.blocks[owner], random).reverse() },
    harbours: Object.fromEntries(harbours),
    intelligence: { ...state.intelligence, [owner]: { masts: [], sightings: [], spied: null } },
  };
}

function disguiseAllies({ conseil, provisions, sites, objectives, directives, options }: State): Partial<State> {
  const [other, ...rest] = directives.cup;
  const { held, shown } = directives;
  return {
    conseil: conseil.toReversed(),
    provisions: provisions.map((chit) => (chit.shown ? chit : { ...chit, maySortie: !chit.maySortie })),
    sites: sites.map((site) => (site.marker === 'hidden' ? { ...site, raided: !site.raided } : site)),
    objectives: objectives.map((it) =>
      it.napoleon && !(options.openObjectives && it.napoleonTaken) ? { ...it, napoleon: it.napoleon + 1 } : it,
    ),
    directives: held && other && !shown ? { ...directives, held: other, cup: [...rest, held] } : directives,
  };
}

function disguiseBritish({ objectives, orders, settled, options }: State): Partial<State> {
  const unused = defaultPack.admiralty.list.filter(
    ({ id, inCup }) => inCup && ![...orders, ...settled].some((it) => it.id === id),
  );
  return {
    objectives: objectives.map((it) =>
      it.pitt && !(options.openObjectives && it.pittTaken) ? { ...it, pitt: it.pitt + 1 } : it,
    ),
    orders: orders.map((order) => (order.shown ? order : { ...order, id: unused.pop()?.id ?? order.id, met: false })),
  };
}

/** A possible state that differs only in what is hidden from `player`. */
export function disguise(state: State, player: Side, random: Random): State {
  const owner = enemyOf(player);
  if (state.outcome) return state;
  return {
    ...state,
    ...disguiseForces(state, owner, random),
    ...(owner === 'allied' ? disguiseAllies(state) : disguiseBritish(state)),
  };
}
