import { siteOf } from '../pack/lookup.js';
import type { State } from '../state.js';
import type { Context, Game } from '../types.js';

/** The sites of an objective area, as they stand. */
export const sitesIn = ({ state, pack }: Context, area: string): State['sites'] =>
  state.sites.filter(({ id }) => siteOf(pack, id).area === area);

/** Moves an objective chit to the Allied box. Its value stays hidden unless objectives are played open (§21.3). */
export function takeObjective(game: Game, area: string, chit: 'napoleon' | 'pitt'): void {
  const index = game.state.objectives.findIndex(({ id }) => id === area);
  const objective = game.state.objectives[index];
  const taken = chit === 'napoleon' ? 'napoleonTaken' : 'pittTaken';
  if (!objective || objective[chit] === null || objective[taken]) return;
  game.edit('objectives', index)[taken] = true;
  const event = { type: 'objectiveTaken', rule: '21.1', area, chit, points: objective[chit] } as const;
  const owner = chit === 'napoleon' ? 'allied' : 'british';
  if (game.state.options.openObjectives) {
    game.readSecret(owner);
    game.emit({ ...event, reveals: true });
  } else game.tell(owner, event, { ...event, points: null });
}
