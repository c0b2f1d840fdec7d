// A twin of a state that differs in as many of one side's secrets as it can.

import type { Random } from '@age-of-sail/core';
import { idsOf } from '@age-of-sail/core/authoring';
import type { Block, Ship } from '../model/pieces.js';
import { isAfloat } from '../model/places.js';
import { isSound } from '../model/ships.js';
import { enemyOf, type Side } from '../model/terms.js';
import { defaultPack } from '../pack/index.js';
import type { State } from '../rules/index.js';

const hurt = (ships: readonly Ship[], condition: Ship['condition']): Ship[] =>
  ships.map((ship) => (isSound(ship) ? { ...ship, condition } : ship));

/** Deals the blocks out afresh to the same places, so that a fleet may stand where fog or a frigate did. */
function disguiseBlocks(state: State, owner: Side, random: Random): Block[] {
  const busy = JSON.stringify([state.agenda, state.activation, state.battle]);
  const isIdle = ({ id, ships, place }: Block): boolean =>
    place.kind !== 'northSea' && [id, ...idsOf(ships)].every((it) => !busy.includes(`"${it}"`));
  const isFree = (block: Block): boolean =>
    isIdle(block) && isAfloat(block.place) && !block.move && block.bound !== 'closest';
  const places = state.blocks[owner].filter(isFree).map(({ place }) => place);
  const dealt = state.blocks[owner].map((block) => {
    if (!isIdle(block)) return block;
    const [place = block.place] = isFree(block) ? places.splice(random.below(places.length), 1) : [];
    const isCrossing = place.kind === 'track' && block.bound && !block.move;
    const bound = isCrossing ? random.pick(defaultPack.tracks[place.track].landfalls) : block.bound;
    const ships = hurt(block.ships, random.pick(['damaged', 'wrecked']));
    return { ...block, place, bound, ships: ships.length > 1 ? ships.slice(1) : ships };
  });
  return dealt.reverse();
}

function disguiseForces(state: State, owner: Side, random: Random): Partial<State> {
  const busy = JSON.stringify(state.agenda);
  const harbours = Object.entries(state.harbours).map(([port, harbour]) => [
    port,
    state.holders[port] === owner && [port, ...idsOf(harbour.ships)].every((it) => !busy.includes(`"${it}"`))
      ? {
          ...harbour,
          ships: hurt(harbour.ships, 'damaged').slice(1),
          ordinary: harbour.ordinary.slice(1),
          admirals: [],
        }
      : harbour,
  ]);
  return {
    blocks: { ...state.blocks, [owner]: disguiseBlocks(state, owner, random) },
    harbours: Object.fromEntries(harbours),
    intelligence: { ...state.intelligence, [owner]: { masts: [], sightings: [], spied: null } },
  };
}

function disguiseAllies({
  agenda,
  conseil,
  provisions,
  sites,
  objectives,
  directives,
  options,
}: State): Partial<State> {
  const [other, ...rest] = directives.cup;
  const { held, shown } = directives;
  const isMustering = agenda.some(({ kind }) => kind === 'muster');
  return {
    conseil: conseil.toReversed(),
    provisions: provisions.map((chit) => (chit.shown || isMustering ? chit : { ...chit, maySortie: !chit.maySortie })),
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
