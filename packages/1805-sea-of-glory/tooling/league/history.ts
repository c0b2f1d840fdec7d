// The computer against itself, beside what happened in 1805.
import { engine, type State } from 'age-of-sail/1805-sea-of-glory';
import { autoplay } from 'age-of-sail/core';
import { sumBy } from 'age-of-sail/core/authoring';
import { counterOf } from '../../src/pack/components.js';

/** The combined fleet has at least so many ships, French and Spanish. */
const COMBINED = 15;
/** A fleet action has at least so many ships on each side, and a round of fire. */
const FLEET = 6;

const naviesOf = (ships: readonly { id: string }[]): number =>
  new Set(ships.map(({ id }) => counterOf(engine.pack, id).nation)).size;

function play(scenario: string, seed: string) {
  const seen = { sails: false, fights: false, action: false };
  let end: State = engine.createGame({ scenario, seed });
  /** The combined fleet, from when it leaves Cadiz until it next enters a port. */
  let combined: string | undefined;
  for (const { action, state } of autoplay(engine, end, { players: 'computer', seed })) {
    const fleets = state.blocks.allied;
    if (!fleets.some(({ id, ships }) => id === combined && ships.length > 0)) combined = undefined;
    const leaving = action.type === 'putToSea' && fleets.find(({ move }) => move?.status === 'moving');
    const isAtCadiz = leaving && leaving.place.kind === 'port' && leaving.place.port === 'cadiz';
    if (isAtCadiz && leaving.ships.length >= COMBINED && naviesOf(leaving.ships) > 1) combined = leaving.id;
    const lines = state.events.some(({ type }) => type === 'fired') ? state.battle?.lines : undefined;
    const isAction = lines !== undefined && lines.british.size.least >= FLEET && lines.allied.size.least >= FLEET;
    seen.sails ||= combined !== undefined;
    seen.fights ||= isAction && lines.allied.blocks.some((id) => id === combined);
    seen.action ||= isAction;
    end = state;
  }
  const lost = [
    ...end.losses.sunk,
    ...end.losses.prizes,
    ...Object.values(end.blocks).flatMap((all) => all.flatMap(({ prizes }) => prizes)),
  ];
  const british = lost.filter((id) => counterOf(engine.pack, id).nation === 'british').length;
  return { ...seen, british, allied: lost.length - british, wins: end.outcome?.winner === 'allied' };
}

/** The lines of the table. */
export function* history(seeds: readonly string[], scenarios: readonly string[]): Iterable<string> {
  yield '| | The Allies win | The combined fleet leaves Cadiz | And then fights | Any fleet action | Ships lost, British and Allied |\n|---|---|---|---|---|---|';
  for (const scenario of scenarios.length > 0 ? scenarios : ['trafalgar', 'campaign']) {
    const games = seeds.map((seed) => play(scenario, seed));
    const counts = (['wins', 'sails', 'fights', 'action'] as const).map(
      (key) => `${games.filter((game) => game[key]).length} of ${games.length}`,
    );
    const means = (['british', 'allied'] as const).map((key) =>
      (sumBy(games, (game) => game[key]) / games.length).toFixed(1),
    );
    yield `| \`${scenario}\` | ${counts.join(' | ')} | ${means.join(' and ')} |`;
  }
  yield '| In 1805 | No | In April and October | At Finisterre and Trafalgar | Yes | 0 and 24, in three actions |';
}
