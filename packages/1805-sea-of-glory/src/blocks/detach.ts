// Choosing part of a fleet: to form a second fleet (§7.6), or to go into port (§6.9.3, §20.5).
import { must } from '@age-of-sail/core';
import { seniorOf } from '../admirals/command.js';
import { type Context, done, type Frame, type Game, isClosed, type Order, picksOfType, sealed } from '../game.js';
import { isOff } from '../map/places.js';
import type { Block, Company } from '../pieces.js';
import { type Code, refusal } from '../refusals.js';
import { blockOf, isConvoy, nameFleet, newBlock, parted } from './blocks.js';
import { berth } from './harbours.js';
import { addBlock, editBlock, removeBlock } from './placing.js';
import { idsOf, isDamaged, isSound } from './ships.js';

/** The undamaged ships with which Cochrane may ignore seniority, or leave a blockade to others (§8.6). */
export const FIREBRAND_SHIPS = 5;

/** The ships picked so far. */
export const pickedShips = (picks: readonly Order[]): string[] => picksOfType(picks, 'pickShip').map((it) => it.ship);
/** The admirals picked so far. */
export const pickedAdmirals = (picks: readonly Order[]): string[] =>
  picksOfType(picks, 'pickAdmiral').map((it) => it.admiral);

/** The ships and prizes that may go to a port, or with null to a new fleet. */
function eligible(block: Block, port: string | null): string[] {
  if (port === null) return [...idsOf(block.ships), ...block.prizes];
  if (!isOff(block.place, port)) return idsOf(block.ships.filter(isDamaged));
  return [...idsOf(block.ships.filter((ship) => !isSound(ship))), ...block.prizes];
}

function whyNotShip(block: Block, port: string | null, picked: readonly string[], id: string): Code | null {
  const isPrize = block.prizes.includes(id);
  if (!isPrize && !block.ships.some((ship) => ship.id === id)) return 'UNKNOWN_SHIP';
  if (picked.includes(id)) return 'ALREADY_PICKED';
  if (!eligible(block, port).includes(id)) return 'NOT_CRIPPLED';
  const keepsOne = port === null || isConvoy(block) || (block.prizes.length > 0 && !isOff(block.place, port));
  const isLast = !isPrize && block.ships.every((ship) => ship.id === id || picked.includes(ship.id));
  return keepsOne && isLast ? 'LAST_SHIP' : null;
}

/** Whether anything in the fleet may be sent to that port. */
export const hasAnyToSend = (block: Block, port: string): boolean =>
  eligible(block, port).some((id) => !whyNotShip(block, port, [], id));

/** Where the senior admiral must be: with the larger part, unless the parts are equal or he is Cochrane (§7.6). */
function seniorsPlace({ pack, state }: Context, block: Block, going: Company, staying: Company) {
  const senior = seniorOf(pack, block.side, block);
  if (!senior || !state.scenario.rules.splittingLimits) return null;
  const mayLead = (part: Company, other: Company): boolean =>
    part.ships.length >= other.ships.length ||
    (senior.ability === 'firebrand' && part.ships.length === FIREBRAND_SHIPS && part.ships.every(isSound));
  const goes = mayLead(going, staying);
  return goes && mayLead(staying, going) ? null : { id: senior.id, goes };
}

function whyNot(context: Context, frame: Frame<'detach'>, picks: readonly Order[], pick: Order): Code | null {
  const block = blockOf(context.state, frame.side, frame.block);
  const ships = pickedShips(picks);
  const admirals = pickedAdmirals(picks);
  if (pick.type === 'pickShip')
    return admirals.length > 0 ? 'SENIORITY' : whyNotShip(block, frame.port, ships, pick.ship);
  const [going, staying] = parted(block, ships, admirals);
  if (pick.type !== 'pickAdmiral') return (frame.port ? ships : going.ships).length > 0 ? null : 'NO_SHIPS';
  if (!block.admirals.includes(pick.admiral)) return 'UNKNOWN_ADMIRAL';
  if (admirals.includes(pick.admiral)) return 'ALREADY_PICKED';
  const isBound = going.ships.length === 0 || staying.ships.length === 0;
  return isBound || seniorsPlace(context, block, going, staying)?.id === pick.admiral ? 'SENIORITY' : null;
}

function divide(context: Context, block: Block, picks: readonly Order[]): [Company, Company] {
  const ships = pickedShips(picks);
  const admirals = pickedAdmirals(picks);
  const [going, staying] = parted(block, ships, admirals);
  if (staying.ships.length === 0) return parted(block, [...ships, ...block.prizes], block.admirals);
  const senior = seniorsPlace(context, block, going, staying);
  return senior?.goes ? parted(block, ships, [...admirals, senior.id]) : [going, staying];
}

function formFleet(game: Game, block: Block, company: Company): void {
  const id = must(nameFleet(game, block.side, company.admirals));
  addBlock(game, newBlock(id, block.side, 'fleet', block.place, company), '7.6');
  if (game.state.scenario.rules.splittingLimits) game.edit('activation', 'split').push(block.id, id);
}

/** The secret run of picks: ships first, and then admirals. */
export const detach = sealed('detach', {
  takes: ['pickShip', 'pickAdmiral', 'done'],
  ask(_context, { side, port }, player, picks) {
    if (player !== side || isClosed(picks)) return null;
    return port === null
      ? { kind: 'split', rule: '7.6', prompt: 'Pick the ships of the new fleet, and then its admirals.' }
      : { kind: 'sendHome', rule: '6.9.3', prompt: 'Pick the ships that go into port, and then any admirals.' };
  },
  offers(context, frame, player, picks) {
    const block = blockOf(context.state, frame.side, frame.block);
    return [
      ...eligible(block, frame.port).map((ship) => ({ type: 'pickShip', player, ship }) as const),
      ...block.admirals.map((admiral) => ({ type: 'pickAdmiral', player, admiral }) as const),
      done(player),
    ].filter((pick) => !whyNot(context, frame, picks, pick));
  },
  refuse: (context, frame, action, picks) => refusal(whyNot(context, frame, picks, action)),
  resolve(game, { side, block: id, port }, picksOf) {
    const block = blockOf(game.state, side, id);
    const [going, staying] = divide(game, block, picksOf(side));
    Object.assign(editBlock(game, block), staying);
    if (port === null) {
      formFleet(game, block, going);
      return;
    }
    const rule = isOff(block.place, port) ? '20.5' : '6.9.3';
    const ships = [...idsOf(going.ships), ...going.prizes];
    game.tell(side, { type: 'shipsSent', rule, port, ships, admirals: going.admirals });
    berth(game, side, port, going);
    if (staying.ships.length === 0) removeBlock(game, block, '7.1');
  },
});
