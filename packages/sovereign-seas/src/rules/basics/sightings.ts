import { defineRule, must, within } from '@age-of-sail/core/authoring';
import { SIDES, type Side, sideOfNation } from '../../model/nations.js';
import type { Sighting, Squadron } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { type Game, invariant } from '../builders.js';
import { seniorRating } from './command.js';

const parts = defineRule({ sections: ['3.3'] });

/** What is known of a marker that has shown nothing. */
export const UNSEEN: Sighting = {
  token: null,
  port: null,
  ships: [],
  fewest: 0,
  rating: null,
  strength: 0,
  isExact: false,
};

/** What is known of one marker. */
export const sightingOf = (sightings: readonly Sighting[], token: number): Sighting =>
  sightings.find((it) => it.token === token) ?? UNSEEN;

function replace(game: Game, side: Side, old: Sighting, ...fresh: Sighting[]): void {
  if (game.state.options.openPlay) return;
  game.edit('sightings')[side] = [...game.state.sightings[side].filter((it) => it !== old), ...fresh];
}

/** Notes what a marker has just shown the enemy. */
export function sight(game: Game, side: Side, token: number, facts: Partial<Sighting>): void {
  const old = sightingOf(game.state.sightings[side], token);
  replace(game, side, old, { ...old, ...facts, token, fewest: Math.max(old.fewest, facts.fewest ?? 0) });
}

/** Drops what was known of a marker, when it no longer holds. */
export const forgetSighting = (game: Game, side: Side, token: number): void =>
  replace(game, side, sightingOf(game.state.sightings[side], token));

/** Notes that the enemy has seen a whole line (7.2, 7.3). */
export function sightLine(game: Game, side: Side, { token, ships }: Squadron): void {
  const rating = seniorRating(componentsOf(game.pack), ships);
  forgetSighting(game, side, token);
  sight(game, side, token, { ships, fewest: ships.length, rating, strength: rating + ships.length, isExact: true });
}

/** Notes the port to which a ship has fallen back from a battle (7.31). */
export function sightInPort(game: Game, side: Side, ship: string, port: string): void {
  const { id, damage, leader } = must(game.state.forces[side].reserve.find((it) => it.id === ship));
  const old = game.state.sightings[side].find((it) => it.port === port) ?? UNSEEN;
  replace(game, side, old, { ...old, port, ships: [...old.ships, { id, damage, leader }], fewest: old.fewest + 1 });
}

/** Two markers that combine have at least what each was known to have (6.1). */
export function mergeSightings(game: Game, side: Side, token: number, into: number): void {
  const [a, b] = [sightingOf(game.state.sightings[side], token), sightingOf(game.state.sightings[side], into)];
  if (a === UNSEEN && b === UNSEEN) return;
  forgetSighting(game, side, token);
  sight(game, side, into, {
    ships: [...b.ships, ...a.ships],
    fewest: a.fewest + b.fewest,
    rating: null,
    strength: Math.max(a.strength, b.strength),
    isExact: false,
  });
}

/** Counters lie face down, but a player remembers until the year's end what was announced or shown. */
export const sightings = parts.with(
  invariant(({ state, pack }, report) => {
    const components = componentsOf(pack);
    for (const side of SIDES)
      for (const [index, { ships }] of state.sightings[side].entries())
        if (ships.some(({ id }) => !components.has('ship', id) || sideOfNation(components.ship(id).nation) !== side))
          within(report, 'sightings', side)([index, 'ships'], 'has a ship that is not of this side');
  }),
);
