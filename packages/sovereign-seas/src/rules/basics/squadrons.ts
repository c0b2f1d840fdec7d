import { defineRule, must, type Report, within } from '@age-of-sail/core/authoring';
import { squadronId } from '../../model/ids.js';
import { isSetUp } from '../../model/look-ups.js';
import { SIDES, type Side } from '../../model/nations.js';
import type { Forces, Ship, Squadron } from '../../model/pieces.js';
import { squadronWith } from '../../model/pieces.js';
import { type Game, invariant, type State } from '../builders.js';
import { isAtStep, isCampaigning } from './steps.js';

const parts = defineRule({
  sections: ['3.42', '3.5'],
  refusals: {
    /** The side has no such squadron to choose here. */
    UNKNOWN_SQUADRON: { squadron: squadronId },
  },
});

/** Gives some of a squadron's fields new values. */
export function changeSquadron(game: Game, side: Side, id: string, changes: Partial<Squadron>): void {
  const squadrons = game.edit('forces', side, 'squadrons');
  const index = squadrons.findIndex((it) => it.id === id);
  squadrons[index] = squadronWith(must(squadrons[index], 'The squadron'), changes);
}

/** Takes a marker off the map for the year. */
export function removeMarker(game: Game, side: Side, id: string): void {
  game.edit('forces', side).squadrons = game.state.forces[side].squadrons.filter((it) => it.id !== id);
}

/** Puts ships in a port's reserve, with their leaders still aboard. */
export function addToReserve(game: Game, side: Side, ships: readonly Ship[], port: string | null): void {
  game.edit('forces', side, 'reserve').push(...ships.map(({ id, damage, leader }) => ({ id, damage, leader, port })));
}

/** Changes every ship of a side, wherever she is. Returning null takes her out of play. */
export function changeShips(game: Game, side: Side, change: <T extends Ship>(ship: T) => T | null): void {
  const forces = game.edit('forces', side);
  const changed = <T extends Ship>(ships: readonly T[]) => ships.map(change).filter((ship) => ship !== null);
  forces.reserve = changed(forces.reserve);
  forces.squadrons = forces.squadrons.map((it) => squadronWith(it, { ships: changed(it.ships) }));
}

/** Moves a ship that is in no squadron to a port's reserve. */
export function moveReserveShip(game: Game, side: Side, ship: string, port: string): void {
  game.edit('forces', side).reserve = game.state.forces[side].reserve.map((it) =>
    it.id === ship ? { id: ship, damage: it.damage, leader: it.leader, port } : it,
  );
}

function checkPlaces(state: State, { squadrons, reserve }: Forces, report: Report): void {
  const isPlacing = isAtStep(state, 'placeSquadron');
  const isMustering = state.phase === 'forces' && !isPlacing;
  if (isMustering && isSetUp(state) && squadrons.length > 0) report(['squadrons'], 'must be empty before the set-up');
  for (const [index, { port, area, moved, token }] of squadrons.entries()) {
    const isOff = port === null && area === null;
    if ((isOff && !isPlacing) || isOff !== (token === 0))
      report(['squadrons', index], 'must be on the map, with a token');
    if (moved && (state.phase === 'frigates' || isPlacing))
      report(['squadrons', index, 'moved'], 'cannot be true before movement');
    if (area !== null && !(moved && (isCampaigning(state) || isAtStep(state, 'return'))))
      report(['squadrons', index, 'area'], 'cannot be at sea now');
  }
  const stray = reserve.findIndex(({ port }) => port === null);
  if (stray >= 0 && !isMustering && !isAtStep(state, 'retreats', 'retreat'))
    report(['reserve', stray, 'port'], 'must be a port');
}

/** Ships go to sea only in squadrons, and otherwise lie in a port's reserve. */
export const squadrons = parts.with(
  invariant(({ state }, report) => {
    if (state.outcome) return;
    for (const side of SIDES) checkPlaces(state, state.forces[side], within(report, 'forces', side));
  }),
);
