// Why an action is refused. Rules return only a code; the sentence is built when somebody asks.
import type { Refusal } from '@age-of-sail/core';
import { quoted } from '@age-of-sail/core/authoring';
import { findShip } from './fleet/ships.js';
import type { Position } from './types.js';

// In a sentence, {ship}, {target} and {guns} stand for those of the action.
const REFUSALS = {
  UNKNOWN_SHIP: ['2.2.1', 'There is no {ship} in this battle.'],
  NOT_YOUR_SHIP: ['3.5', '{ship} is not yours to command.'],
  OUT_OF_ACTION: ['3.7.11', '{ship} has struck or is no longer in the battle.'],
  NOT_ACTIVE_SHIP: ['3.5', '{ship} is not the active ship: finish the present activation first.'],
  ALREADY_ACTIVATED: ['3.5', '{ship} has already been activated this turn.'],
  WRONG_COMMAND: ['3.5', '{ship} cannot be activated that way: a ship in command acts with her own command.'],
  CANNOT_PASS: ['3.5.2', 'You may pass only with the initiative at the start, or after a lone out-of-command ship.'],
  COMMAND_UNFINISHED: ['3.5', 'Every ship of the command must be activated.'],
  NO_COMMANDER: ['3.3.3', '{ship} has no commander who is free to lead a command.'],
  CANNOT_JOIN: ['3.3.3', '{ship} is out of range of that command, on another heading, or already in a command.'],

  CANNOT_MOVE: ['3.6.8', '{ship} cannot move now.'],
  CHOOSE_COURSE: ['4.8.2', '{ship} must be given a course before she moves.'],
  NOT_ENOUGH_POINTS: ['3.6.2', '{ship} has too few movement points left for that.'],
  POINTS_LEFT: [
    '3.6.2',
    '{ship} must finish her move first: spend every movement point, and make any turn that is owed.',
  ],
  TOO_SOON_TO_WEAR: ['3.6.5', '{ship} must spend more movement before she wears, and may wear once in a hex.'],
  INTO_THE_WIND: ['3.6.5', '{ship} cannot wear into the wind: she must tack.'],
  OFF_COURSE: ['4.8.2', 'The course that {ship} was given does not allow that turn.'],
  CANNOT_BACK: ['3.6.10', '{ship} may back her sails once in a hex, for up to half her movement.'],
  CANNOT_SLIP: ['3.6.7', '{ship} may side slip only under sail on a reach, and into empty hexes.'],
  CANNOT_ROW: ['3.6.3', 'Only an oared ship that is free to move may row, and she must choose to before she acts.'],
  NO_SEA_ROOM: ['4.1', 'That would take {ship} onto land, or off a map that her side may not leave.'],
  WOULD_COLLIDE: [
    '3.6.11',
    '{ship} could not then finish clear of other ships and the shore, and another way is open.',
  ],
  MUST_KEEP_AWAY: ['3.5.1', '{ship} is out of command, and must keep away from the enemy if she can.'],
  CANNOT_TACK: ['3.6.6', 'Only a ship that starts her move beating, under sail and with sea room, may tack.'],
  NO_SPEED_CHANGE: ['3.6.3', '{ship} has no such change of speed; one must be taken before she acts.'],
  CANNOT_CHANGE_SAIL: ['3.6.3', '{ship} may change sail once, after moving; full sail needs sound hull and rigging.'],
  NO_STERNWAY: [
    '3.6.9',
    'Only a ship with masts, no movement points and nothing holding her makes sternway, as rolled.',
  ],
  CANNOT_ANCHOR: ['3.6.19', '{ship} cannot work her anchor that way now.'],
  NOT_PASSING: ['3.6.13', '{ship} is not passing {target} that way: she crosses an end, or passes along a side.'],
  CANNOT_EVADE: ['3.6.13', '{ship} is not the ship that may evade.'],
  CANNOT_CAST_OFF: ['4.4', '{ship} is not your tow, or has no room there.'],
  CANNOT_GRAPPLE: [
    '3.6.16',
    '{ship} may try once to grapple an adjacent enemy ship, when she could fire and overlaps none.',
  ],
  CANNOT_DISENGAGE: ['3.6.18', '{ship} may try once to get clear of a ship that held her when she was activated.'],
  CANNOT_TRANSFER: [
    '3.7.11',
    'Only an unwounded commander of a crippled or burning ship may leave, once, before she acts.',
  ],
  NO_REFUGE: ['3.7.11', 'The commander who has lost his ship goes to one of the nearest that can take him.'],

  MUST_MOVE_FIRST: [
    '3.7.1',
    '{ship} fires after a movement point, or in a tack or sternway, and not after changing sail or disengaging.',
  ],
  FAILED_COMMAND_CHECK: ['3.5.1', '{ship} is out of command, and may not fire.'],
  GUNS_SILENT: ['3.7.11', '{ship} is a prize, or has no such guns left to fire.'],
  ALREADY_FIRED: ['3.7.1', '{ship} has already fired her {guns} guns this turn.'],
  NOT_A_TARGET: ['3.7.7', '{target} is not an enemy that may be fired at now.'],
  UNPROVOKED: ['3.7.2', '{ship} may not fire at a small ship until that ship has damaged her.'],
  OUT_OF_RANGE: ['3.7.7', '{target} is out of range of {ship}.'],
  OUT_OF_ARC: ['3.7.4', '{target} is outside the {guns} arc of {ship}.'],
  NO_LINE_OF_SIGHT: ['3.7.3', 'Other ships block every line from {ship} to {target}.'],
  BOUND_TO_PARTNER: ['3.7.9', 'Between fouled or grappled ships, only those ships fire, and only at each other.'],
  CANNOT_AIM: ['3.7.7', 'The declared shot cannot be aimed that way, or cannot rake.'],
  COMMITTED: [
    '3.7.7',
    '{ship} cannot call off an answer, a simultaneous shot, or an unanswered one that she has already called off here.',
  ],

  CANNOT_BOARD: ['3.8.1', '{ship} is not grappled with an enemy whose rate and marines allow her to board.'],
  NO_SUCH_MELEE: ['3.8.1', '{ship} does not name a melee that is left to fight.'],
  BAD_ALLOTMENT: ['3.8.1', 'The boarder shares her strength among her enemies in turn, with at least 1 against each.'],
  NOT_AN_ATTACKER: ['3.8.1', '{ship} sent no boarders into this melee.'],
  CARD_NOT_HELD: ['4.8.2', 'That card is not in your hand.'],
  CARD_NOT_PLAYABLE: ['4.8.2', 'That card cannot be played that way now.'],
  CANNOT_DEPLOY: ['6.1.1', '{ship} must be the next ship, on free water in your starting area.'],
  BAD_BID: [
    '6.2',
    'Bid more than any open bid: a whole break bonus of up to 10, or up to 20 victory points in halves.',
  ],
  MUST_BID: ['6.2', 'The first bidder may bid nothing, but may not pass.'],
} as const;

/** A refusal code of this game. */
export type Code = keyof typeof REFUSALS;

interface Named {
  readonly type: string;
  readonly ship?: string | null;
  readonly target?: string;
  readonly other?: string;
  readonly command?: string;
  readonly guns?: string;
}

const fill = (sentence: string, ship: string, target: string, guns: string): string =>
  sentence.replace(/\{(ship|target|guns)\}/g, (_, word) =>
    word === 'ship' ? ship : word === 'target' ? target : guns,
  );

/** Every code of this game, with its meaning. */
export const refusalCodes: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(REFUSALS).map(([code, [, sentence]]) => [
    code,
    fill(sentence, code === 'UNKNOWN_SHIP' ? 'such ship' : 'the ship', 'the target', 'chosen').replace(/^t/, 'T'),
  ]),
);

/** Refuses an action: for naming no ship if it does, or else with the code that `why` finds. */
export function refusal(position: Position, action: Named, why: () => Code | null): Refusal | null {
  const { ship, target, other, command, guns = '' } = action;
  const unknown = [ship, target, other, command].find((id) => typeof id === 'string' && !findShip(position, id));
  const code = unknown === undefined ? why() : 'UNKNOWN_SHIP';
  if (!code) return null;
  const [rule, sentence] = REFUSALS[code];
  const name = (id?: string | null): string => findShip(position, id ?? '')?.name ?? 'That ship';
  const subject = unknown === undefined ? name(ship ?? command) : `ship ${quoted(unknown)}`;
  return { code, rule, message: fill(sentence, subject, name(target ?? other), guns.replace('Chaser', ' chase')) };
}
