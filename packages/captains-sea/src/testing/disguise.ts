import type { Random } from '@age-of-sail/core';
import type { Ship } from '../model/ship.js';
import { MANEUVERS, type Player, SECTIONS, SHOTS } from '../model/terms.js';
import { defaultPack } from '../pack/index.js';
import type { State } from '../rules/index.js';
import { costOf } from '../rules/maneuver/panel.js';

function disguiseShip(state: State, ship: Ship, random: Random): Ship {
  const loads = { ...ship.loads };
  for (const section of SECTIONS) {
    if (loads[section].shot && !loads[section].faceUp) loads[section] = { ...loads[section], shot: random.pick(SHOTS) };
  }
  let { plot, strain } = ship;
  if (plot && plot.paid !== plot.cost) {
    const { paid } = plot;
    const others = MANEUVERS.map((maneuver) => ({
      maneuver,
      cost: costOf(defaultPack.panel, ship.heading, state.wind, maneuver),
      paid,
    }));
    plot = random.pick([plot, ...others.filter(({ cost }) => cost !== null && cost > paid)]);
  }
  if (strain && !strain.faceUp) strain = { block: random.pick([1, 2] as const), faceUp: false };
  return { ...ship, loads, plot, strain };
}

/** A state of the default pack that differs only in the other side's hand, loads, maneuvers and Strain blocks. */
export function disguise(state: State, player: Player, random: Random): State {
  const [own, enemy] = state.sides[0].player === player ? ([0, 1] as const) : ([1, 0] as const);
  const unseen = defaultPack.bridgeDeck.cards.flatMap(({ id, copies, type }) => {
    const seen = [...state.sides[own].hand, ...state.discards].filter((card) => card === id).length;
    return type === 'hold' ? Array.from({ length: copies - seen }, () => id) : [];
  });
  const hand = state.sides[enemy].hand.flatMap(() => unseen.splice(random.below(unseen.length), 1)).toSorted();
  const disguised = { ...state.sides[enemy], hand };
  return {
    ...state,
    sides: own === 0 ? [state.sides[0], disguised] : [disguised, state.sides[1]],
    ships: state.ships.map((ship) => (ship.side === enemy && !ship.fate ? disguiseShip(state, ship, random) : ship)),
  };
}
