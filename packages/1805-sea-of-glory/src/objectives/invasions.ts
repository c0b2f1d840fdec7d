// Invasions and what follows from them (§22.3).

import { idsOf, ofType } from '@age-of-sail/core/authoring';
import { blocksAt, harbourOf, harboursIn, NOBODY } from '../blocks/blocks.js';
import { layUp } from '../blocks/harbours.js';
import { clearEmptyFleets, releaseEscort, strikeOff } from '../blocks/losses.js';
import { relocate } from '../blocks/placing.js';
import { canFight, isSound, isWrecked } from '../blocks/ships.js';
import { barbaryMission, showOrder, winAlgiers } from '../happenings/admiralty.js';
import { hexOf, inPort, isEuropean, offPort } from '../map/places.js';
import { orderOf, siteOf } from '../pack/lookup.js';
import type { Block, Ship } from '../pieces.js';
import { refusal } from '../refusals.js';
import { enemyOf, type Side } from '../terms.js';
import { type Context, done, type Game, isClosed, type Order, sealed } from '../types.js';
import { offerDirective } from './directives.js';
import { embark } from './forced-sortie.js';
import { takeObjective } from './objectives.js';
import { rollAttack, siteIndex } from './raids.js';

/** A port changes hands. Wrecks and ships In Ordinary are taken, prizes are freed, and the rest must get out. */
export function takePort(game: Game, port: string, side: Side): void {
  const loser = enemyOf(side);
  if (game.state.holders[port] === side) return;
  game.readSecret(loser);
  const { ships, ordinary, prizes, admirals } = harbourOf(game.state, port);
  const freed = prizes.map((id): Ship => ({ id, condition: 'wrecked' }));
  const taken = idsOf([...ships.filter(isWrecked), ...ordinary]).sort();
  game.edit('holders')[port] = side;
  layUp(game, port, { ...NOBODY, ships: freed, ordinary: [] });
  game.emit({ type: 'portTaken', rule: '22.3', port, side });
  if (taken.length > 0) {
    game.edit('losses', 'prizes').push(...taken);
    game.emit({ type: 'shipsLost', rule: '22.3.1', ships: taken, fate: 'prize', reveals: true });
  }
  for (const block of blocksAt(game.state, loser, inPort(port))) {
    if (block.kind === 'frigate') relocate(game, block, offPort(port, 'offStation'), '22.3.1');
  }
  embark(game, loser, port, { ships: ships.filter(canFight), prizes: [], admirals });
}

/** The Allies take a site, from the sea or the land: both its objectives, the port, and what follows (§22.3.2). */
export function conquer(game: Game, site: string): void {
  const index = siteIndex(game, site);
  if (game.state.sites[index]?.invaded !== false) return;
  const { area, falls, aftermath } = siteOf(game.pack, site);
  const marked = game.edit('sites', index);
  marked.invaded = true;
  if (marked.marker === 'hidden') marked.marker = 'none';
  if (area) for (const chit of ['napoleon', 'pitt'] as const) takeObjective(game, area, chit);
  // An order to hold the place has lost its point.
  game.edit().orders = game.state.orders.filter(({ id }) => {
    const { task } = orderOf(game.pack, id);
    return task.kind !== 'garrison' || task.port !== site;
  });
  offerDirective(game, area);
  if (falls) takePort(game, site, 'allied');
  if (aftermath !== 'india') return;
  const roll = game.roll({ die: 'd6', count: 2, label: 'the ships sent to India', rule: '22.3.2' });
  game.emit({ type: 'levyRolled', rule: '22.3.2', roll });
  game.next({ kind: 'levy', count: roll.total });
}

/** Rolls an invasion. If it succeeds, the escort becomes a new fleet. */
export function invade(game: Game, block: Block, site: string): void {
  const { side } = block;
  const mission = side === 'british' ? barbaryMission(game) : undefined;
  if (mission) showOrder(game, mission);
  const { roll, bare, success } = rollAttack(game, side, block, 3, siteOf(game.pack, site).defence, '22.3');
  const event = { type: 'invasionRolled', rule: '22.3', side, site, roll, success } as const;
  game.tell(side, event, { ...event, roll: bare });
  if (!success) return;
  releaseEscort(game, block, true, '22.3');
  if (side === 'allied') conquer(game, site);
  else {
    game.edit('sites', siteIndex(game, site)).invaded = true;
    winAlgiers(game);
  }
}

/** The undamaged, manned British ships in European waters, but for the North Sea Fleet and those already picked. */
function leviable(context: Context, picks: readonly Order[]): string[] {
  const { blocks, harbours, holders } = context.state;
  const picked = ofType(picks, 'pickShip').map(({ ship }) => ship);
  const companies = [
    ...blocks.british.filter(({ place }) => hexOf(context, place)?.map === 'europe'),
    ...harboursIn(context.pack, harbours).flatMap(([port, it]) =>
      holders[port] === 'british' && isEuropean(context, port) ? it : [],
    ),
  ];
  return companies.flatMap(({ ships }) => idsOf(ships.filter(isSound))).filter((id) => !picked.includes(id));
}

/** After Alexandria falls the British send ships to India, or all that they can. No one scores them (§22.3.2). */
export const levy = sealed('levy', {
  takes: ['pickShip', 'done'],
  ask: (_context, { count }, player, picks) =>
    player === 'british' && picks.length < count && !isClosed(picks)
      ? {
          kind: 'levy',
          rule: '22.3.2',
          prompt: `Choose a ship to send to India. Ships still owed: ${count - picks.length}.`,
        }
      : null,
  offers(context, _frame, player, picks) {
    const ships = leviable(context, picks);
    return ships.length > 0 ? ships.map((ship) => ({ type: 'pickShip', player, ship })) : [done(player)];
  },
  refuse: () => refusal('NOT_FOR_INDIA'),
  resolve(game, _frame, picksOf) {
    const ships = ofType(picksOf('british'), 'pickShip').map(({ ship }) => ship);
    strikeOff(game, ships);
    game.tell('british', { type: 'shipsLost', rule: '22.3.2', ships, fate: 'removed' });
    clearEmptyFleets(game, 'lost', '7.1');
  },
});
