// Raids, and the markers that hide their results (§22.2).

import type { Roll } from '@age-of-sail/core';
import { sumBy } from '@age-of-sail/core/authoring';
import { activationOf, isActive } from '../activation/activation.js';
import { commanderOf } from '../admirals/command.js';
import { excessOf, readGrid } from '../battle/grid.js';
import { hasLookout } from '../blockade/masts.js';
import { blocksAt, harbourOf } from '../blocks/blocks.js';
import { firepowerOf } from '../blocks/ships.js';
import { chartOf, inPort, isOff } from '../map/places.js';
import { siteOf } from '../pack/lookup.js';
import type { Block, Company } from '../pieces.js';
import type { Code } from '../refusals.js';
import type { Side } from '../terms.js';
import type { Context, Game } from '../types.js';
import { offerDirective } from './directives.js';
import { checkGoals } from './goals.js';
import { sitesIn, takeObjective } from './objectives.js';

/** The index of a site in the state. */
export const siteIndex = ({ state }: Context, id: string): number => state.sites.findIndex((site) => site.id === id);

/** An attack on the shore: dice and Command, read against firepower. Fog, with none, always fails. */
export function rollAttack(game: Game, side: Side, fleet: Company, dice: number, defence: number, rule: string) {
  const { pack } = game;
  const firepower = firepowerOf(pack, fleet.ships);
  const modifiers = [{ reason: 'Command', value: commanderOf(pack, side, fleet).command }, excessOf(pack, firepower)];
  const roll = game.roll({ die: 'd6', count: dice, label: 'an attack on the shore', rule, modifiers });
  const bare: Roll = { ...roll, modifiers: [], total: sumBy(roll.dice, (die) => die) };
  return { roll, bare, success: readGrid(pack, firepower, roll.total) >= defence };
}

/** Raids a site. Whatever comes of it, the British see the dice and a Raided? marker. */
export function raid(game: Game, block: Block, site: string): void {
  const { defence, area } = siteOf(game.pack, site);
  const dice = block.place.kind === 'zone' && block.place.station === 'inshore' ? 3 : 2;
  const { roll, bare, success } = rollAttack(game, block.side, block, dice, defence, '22.2');
  const marked = game.edit('sites', siteIndex(game, site));
  marked.marker = 'hidden';
  marked.raided ||= success;
  const event = { type: 'raidRolled', rule: '22.2', site, roll, success } as const;
  game.tell('allied', event, { ...event, roll: bare, success: null });
  offerDirective(game, success ? area : null);
  checkGoals(game);
}

/** Turns a marker over. A failure is removed; a success stays, and wins the area's objectives (§22.2). */
export function showRaid(game: Game, site: string, rule: string): void {
  game.readSecret('allied');
  const marked = game.edit('sites', siteIndex(game, site));
  marked.marker = marked.raided ? 'shown' : 'none';
  game.emit({ type: 'raidShown', rule, site, success: marked.raided, reveals: true });
  const { area } = siteOf(game.pack, site);
  if (!marked.raided || !area) return;
  takeObjective(game, area, 'napoleon');
  const shown = sitesIn(game, area).filter(({ marker }) => marker === 'shown');
  if (shown.length >= game.pack.objectives.raidsForPitt) takeObjective(game, area, 'pitt');
}

/** Why the British may not turn a marker over: it takes a witness, but in the North Sea only an Atlantic wind. */
export function whyNotInspect(context: Context, site: string): Code | null {
  const { state } = context;
  const { side, area, ashore } = activationOf(context);
  const hex = chartOf(context).find(site);
  if (side !== 'british' || !hex || state.sites[siteIndex(context, site)]?.marker !== 'hidden') return 'NO_WITNESS';
  const isInPort = hasLookout(state, side, site) || blocksAt(state, side, inPort(site)).length > 0;
  if (hex.area === area && (hex.id === site || isInPort)) return null;
  // A bonus chit activates no port, but what has come in with it is still active (§6.4).
  if (isInPort) {
    const { ships, ordinary } = harbourOf(state, site);
    const present = [...ships, ...ordinary, ...blocksAt(state, side, inPort(site))];
    if (present.some(({ id }) => ashore.includes(id))) return null;
  }
  // §13.5: masts are counted before a block moves, so one that has just sailed in has seen nothing yet.
  const isWitness = (block: Block): boolean =>
    isOff(block.place, site) && isActive(context, block) && block.move?.stationary !== false && !block.move?.stepped;
  return state.blocks.british.some(isWitness) ? null : 'NO_WITNESS';
}
