// The other side's secrets, drawn afresh. They are those that view.ts hides: no frame holds one.

import type { Random } from '@age-of-sail/core';
import { shuffled } from '@age-of-sail/core/authoring';
import { sideOf } from '../model/look-ups.js';
import type { Ship } from '../model/ship.js';
import { BATTERIES, otherSide, type Player, SECTIONS_OF, type Shot, type Side } from '../model/terms.js';
import type { Context, State } from '../rules/builders.js';
import { isRepeat, maneuversOn } from '../rules/maneuver/panel.js';

/** Each kind of shot, about as often as captains load it. */
const USUAL_SHOT: readonly Shot[] = ['round', 'round', 'round', 'double', 'double', 'double', 'chain'];
/** How often a section's shot is drawn by itself. Captains mostly load a side alike, to fire it as one (11.3). */
const LOADED_APART = 0.2;
/** Each maneuver, by how often captains select it. */
const HABIT = { advance: 4, wearPort: 2, wearStarboard: 2, tack: 2, backSail: 1 } as const;

function loadsFor({ loads }: Ship, random: Random): Ship['loads'] {
  const drawn = { ...loads };
  for (const battery of BATTERIES) {
    const usual = random.pick(USUAL_SHOT);
    for (const section of SECTIONS_OF[battery]) {
      const { stage, due, faceUp } = loads[section];
      if (stage === 'empty' || faceUp) continue;
      drawn[section] = { stage, shot: random.fraction() < LOADED_APART ? random.pick(USUAL_SHOT) : usual, due, faceUp };
    }
  }
  return drawn;
}

/** A maneuver that the points paid have not completed, and that fits her Strain block or her want of one (9.1, 9.1.5). */
function plotFor({ state, pack }: Context, ship: Ship, random: Random): Ship['plot'] {
  const { plot, strain, activations, speed } = ship;
  if (!plot || plot.paid === plot.cost) return plot;
  const { paid } = plot;
  // One that was carried over from an earlier turn takes no second block, and has had every point of this one.
  const isNew =
    paid < speed - activations.length ||
    (state.turn === 1 && state.phase === 'impulses') ||
    state.events.some((event) => event.type === 'plotted' && event.ship === ship.id);
  let plots = maneuversOn(pack.panel, ship.heading, state.wind);
  // A shift of wind leaves a maneuver its old cost, and a layout may state any: so a clue that nothing fits is set aside.
  const clues: readonly ((it: (typeof plots)[number]) => boolean)[] = [
    ({ cost }) => cost > paid,
    ({ maneuver }) => !isRepeat(ship, maneuver),
    ({ cost }) => (cost - paid > activations.length ? strain !== null || !isNew : strain === null),
  ];
  for (const fits of clues) if (plots.some(fits)) plots = plots.filter(fits);
  const { maneuver, cost } = random.pick(plots.flatMap((it) => Array.from({ length: HABIT[it.maneuver] }, () => it)));
  return { maneuver, cost: Math.max(cost, paid + 1), paid };
}

function shipFor(context: Context, ship: Ship, random: Random): Ship {
  const { strain } = ship;
  return {
    ...ship,
    loads: loadsFor(ship, random),
    plot: plotFor(context, ship, random),
    strain: strain && !strain.faceUp ? { block: random.pick([1, 2] as const), faceUp: false } : strain,
  };
}

/** As many Hold cards as a side has, from those that are neither discarded nor in the other hand (1.7.2). */
function handFor({ state, pack }: Context, side: Side, random: Random): string[] {
  const seen = [...state.sides[otherSide(side)].hand, ...state.discards];
  const unseen = pack.bridgeDeck.cards.flatMap(({ id, type, copies }) =>
    type === 'hold' ? Array<string>(copies - seen.filter((card) => card === id).length).fill(id) : [],
  );
  return shuffled(unseen, random).slice(0, state.sides[side].hand.length).sort();
}

/** The state with the other side's hand, face-down loads, maneuvers and Strain blocks drawn afresh. */
export function resample(context: Context, player: Player, random: Random): State {
  const { sides, ships } = context.state;
  const side = otherSide(sideOf(context.state, player));
  const enemy = { ...sides[side], hand: handFor(context, side, random) };
  return {
    ...context.state,
    sides: side === 0 ? [enemy, sides[1]] : [sides[0], enemy],
    ships: ships.map((ship) => (ship.side === side ? shipFor(context, ship, random) : ship)),
  };
}
