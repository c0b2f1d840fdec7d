import { defineRule, idsOf, ofType } from '@age-of-sail/core/authoring';
import { divideCompany, isConvoy } from '../../model/blocks.js';
import { admiralId, shipId } from '../../model/ids.js';
import type { Block, Company } from '../../model/pieces.js';
import { isOff } from '../../model/places.js';
import { isDamaged, isSound } from '../../model/ships.js';
import { commanderOf, hasAbility } from '../admirals/command.js';
import { done } from '../basics/steps.js';
import type { Action, Cause, Context } from '../builders.js';

const parts = defineRule({
  sections: ['7.6'],
  actions: {
    /** Adds a ship or prize to those that go. */
    pickShip: {
      /** The ship or prize. */
      ship: shipId,
    },
    /** Adds an admiral to those who go. */
    pickAdmiral: {
      rule: '8.0',
      /** The admiral. */
      admiral: admiralId,
    },
  },
  refusals: {
    /** At least one ship must go, and none that came into port in this activation. */
    NO_SHIPS: { rule: '11.1' },
    /** The fleet must keep at least one ship. */
    LAST_SHIP: { rule: '7.1' },
    /** Pick ships before admirals. The senior admiral goes with the larger part. */
    SENIORITY: {},
    /** Only damaged ships may be sent home, and wrecks and prizes only into the port alongside. */
    NOT_CRIPPLED: { rule: '6.9.3' },
  },
});

/** Part of a fleet, as picked so far: ships first, and then admirals. With no port it is to be a new fleet. */
interface Detachment {
  readonly block: Block;
  readonly port: string | null;
  readonly picks: readonly Action[];
}

/** The ships picked so far. */
export const pickedShips = (picks: readonly Action[]): string[] => ofType(picks, 'pickShip').map((it) => it.ship);
/** The admirals picked so far. */
export const pickedAdmirals = (picks: readonly Action[]): string[] =>
  ofType(picks, 'pickAdmiral').map((it) => it.admiral);

/** The ships and prizes that may go to a port, or with null to a new fleet. */
function eligible(block: Block, port: string | null): string[] {
  if (port === null) return [...idsOf(block.ships), ...block.prizes];
  if (!isOff(block.place, port)) return idsOf(block.ships.filter(isDamaged));
  return [...idsOf(block.ships.filter((ship) => !isSound(ship))), ...block.prizes];
}

/** The one ship that is left in a block that must keep one, if only one is (7.1, 7.2). */
function lastNeeded(block: Block, port: string | null, picked: readonly string[]): string | undefined {
  const keepsOne = port === null || isConvoy(block) || (block.prizes.length > 0 && !isOff(block.place, port));
  if (!keepsOne || block.ships.length > picked.length + 1) return undefined;
  const [last, another] = block.ships.filter(({ id }) => !picked.includes(id));
  return another ? undefined : last?.id;
}

/** The ships and prizes that may be picked next. */
function pickable(block: Block, port: string | null, picked: readonly string[]): string[] {
  const last = lastNeeded(block, port, picked);
  return eligible(block, port).filter((id) => id !== last && !picked.includes(id));
}

function whyNotShip(block: Block, port: string | null, picked: readonly string[], id: string): Cause | null {
  if (!block.prizes.includes(id) && !block.ships.some((ship) => ship.id === id)) return 'UNKNOWN_SHIP';
  if (picked.includes(id)) return 'ALREADY_PICKED';
  if (!eligible(block, port).includes(id)) return 'NOT_CRIPPLED';
  return id === lastNeeded(block, port, picked) ? 'LAST_SHIP' : null;
}

/** Whether anything in the fleet may be sent to that port. */
export const hasAnyToSend = (block: Block, port: string): boolean => pickable(block, port, []).length > 0;

const FIREBRAND_SHIPS = 5;

/** Whether Cochrane commands this part, and it is five undamaged ships, which sets seniority aside (8.6). */
const isCochranesSquadron = ({ pack }: Context, { side }: Block, part: Company): boolean =>
  part.ships.length === FIREBRAND_SHIPS &&
  part.ships.every(isSound) &&
  hasAbility(pack, commanderOf(pack, side, part), 'firebrand');

/**
 * Where the senior admiral must be: with the larger part, unless the parts are equal (7.6). A generic admiral who
 * commands outranks the named ones, and leaves them free (2.6, 8.4).
 */
function seniorsPlace(context: Context, block: Block, going: Company, staying: Company) {
  if (isCochranesSquadron(context, block, going) || isCochranesSquadron(context, block, staying)) return null;
  const { pack, state } = context;
  const { admiral } = commanderOf(pack, block.side, block);
  const lead = going.ships.length - staying.ships.length;
  return admiral && lead !== 0 && state.scenario.rules.splittingLimits ? { id: admiral, goes: lead > 0 } : null;
}

/** Why a pick may not be added to a detachment. */
export function whyNotDetach(context: Context, { block, port, picks }: Detachment, pick: Action): Cause | null {
  const ships = pickedShips(picks);
  const admirals = pickedAdmirals(picks);
  if (pick.type === 'pickShip') return admirals.length > 0 ? 'SENIORITY' : whyNotShip(block, port, ships, pick.ship);
  if (pick.type !== 'pickAdmiral') return ships.some((id) => port || !block.prizes.includes(id)) ? null : 'NO_SHIPS';
  if (!block.admirals.includes(pick.admiral)) return 'UNKNOWN_ADMIRAL';
  if (admirals.includes(pick.admiral)) return 'ALREADY_PICKED';
  const [going, staying] = divideCompany(block, ships, admirals);
  if (going.ships.length === 0 || staying.ships.length === 0) return 'SENIORITY';
  const picked = [...admirals, pick.admiral];
  const senior = seniorsPlace(context, block, ...divideCompany(block, ships, picked));
  if (!senior) return null;
  if (!senior.goes) return picked.includes(senior.id) ? 'SENIORITY' : null;
  // He goes unasked, unless Cochrane's privilege has left him a choice.
  return senior.id === pick.admiral && seniorsPlace(context, block, going, staying) ? 'SENIORITY' : null;
}

/** The picks that may be added to a detachment. */
export function detachmentOffers(
  context: Context,
  detachment: Detachment,
): Action<'pickShip' | 'pickAdmiral' | 'done'>[] {
  const { block, port, picks } = detachment;
  const player = block.side;
  const ships = pickedAdmirals(picks).length > 0 ? [] : pickable(block, port, pickedShips(picks));
  const others = [
    ...block.admirals.map((admiral) => ({ type: 'pickAdmiral', player, admiral }) as const),
    done(player),
  ];
  return [
    ...ships.map((ship) => ({ type: 'pickShip', player, ship }) as const),
    ...others.filter((pick) => !whyNotDetach(context, detachment, pick)),
  ];
}

/** Those who go and those who stay. The senior admiral follows the larger part unasked. */
export function divide(context: Context, block: Block, picks: readonly Action[]): [Company, Company] {
  const ships = pickedShips(picks);
  const admirals = pickedAdmirals(picks);
  const [going, staying] = divideCompany(block, ships, admirals);
  if (staying.ships.length === 0) return divideCompany(block, [...ships, ...block.prizes], block.admirals);
  const senior = seniorsPlace(context, block, going, staying);
  return senior?.goes ? divideCompany(block, ships, [...admirals, senior.id]) : [going, staying];
}

/** Choosing part of a fleet: to form a second fleet, or to go into port (6.9.3, 20.5). */
export const detach = parts.with();
