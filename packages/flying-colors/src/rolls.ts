// The kinds of roll that several chapters make. The die reads 0 to 9 (2.5).
import type { Modifier } from '@age-of-sail/core';
import { qualityAboard } from './fleet/commanders.js';
import { shipAudacity } from './fleet/sides.js';
import type { Game, GameEvent, Position, Ship, Side } from './types.js';

type Check = Extract<GameEvent, { type: 'checked' }>['check'];
type RollOff = Extract<GameEvent, { type: 'rolledOff' }>['purpose'];

const CHECKS: Readonly<Record<Check, readonly [rule: string, label: string]>> = {
  command: ['3.5.1', 'command check'],
  helm: ['4.8.2', 'change of course'],
  sternway: ['3.6.9', 'sternway'],
  evasion: ['3.6.13', 'evasion'],
  collision: ['3.6.15', 'collision'],
  grapple: ['3.6.16', 'grapple'],
  disengage: ['3.6.18', 'disengagement'],
  grounding: ['4.3', 'grounding'],
  rake: ['3.7.7', 'rake'],
  ignition: ['3.7.11', 'chance of fire'],
  spread: ['3.7.11', 'chance of catching the fire'],
  explosion: ['3.7.11', 'chance of blowing up'],
  strike: ['3.7.11', 'strike check'],
  sinking: ['3.7.11', 'sinking check'],
  wound: ['3.7.11', "commander's chance of a wound"],
  death: ['3.7.11', "commander's chance of death"],
  transfer: ['3.7.11', "commander's transfer"],
  criticalHit: ['4.8.2', 'chance of a critical hit'],
  smoke: ['4.8.2', 'aim through the smoke'],
};

/** A modifier. */
export const plus = (reason: string, value: number): Modifier => ({ reason, value });

/** A modifier that counts only when its condition holds. */
export const when = (holds: unknown, reason: string, value: number): Modifier => plus(reason, holds ? value : 0);

/** The modifiers that count. */
export const counted = (modifiers: readonly Modifier[]): Modifier[] => modifiers.filter(({ value }) => value !== 0);

/** The quality of the commander aboard, added or subtracted. */
export const quality = (position: Position, ship: Ship, sign: 1 | -1): Modifier =>
  plus('command quality', sign * qualityAboard(position, ship.id));

/** A ship's audacity and the quality of her commander, added or subtracted. */
export const seamanship = (position: Position, ship: Ship, sign: 1 | -1): Modifier[] => [
  plus('audacity', sign * shipAudacity(position, ship)),
  quality(position, ship, sign),
];

/** Makes and records a yes-or-no roll for a ship. */
export function check(
  game: Game,
  what: Check,
  ship: Ship,
  modifiers: readonly Modifier[],
  happensOn: (total: number) => boolean,
  rule = CHECKS[what][0],
): boolean {
  const roll = game.roll({ die: 'd10', label: `${ship.name}'s ${CHECKS[what][1]}`, rule, modifiers });
  const happens = happensOn(roll.total);
  game.emit({ type: 'checked', rule, check: what, ship: ship.id, roll, happens });
  return happens;
}

/** Both sides roll, and the higher wins. A tie goes to `onTie`, or is rolled again without any modifier if `plainAgain`. */
export function rollOff(
  game: Game,
  purpose: RollOff,
  rule: string,
  how: { modifiers?: (side: Side) => Modifier[]; onTie?: string | null; plainAgain?: boolean } = {},
): string {
  const { sides } = game.state;
  for (let attempt = 0; ; attempt++) {
    const rollFor = (side: Side) => {
      const modifiers = (attempt > 0 && how.plainAgain ? [] : how.modifiers?.(side)) ?? [];
      return {
        side: side.id,
        roll: game.roll({ die: 'd10', label: `the ${side.name} ${purpose} roll`, rule, modifiers }),
      };
    };
    const [a, b] = [rollFor(sides[0]), rollFor(sides[1])];
    const lead = a.roll.total - b.roll.total;
    const winner = lead === 0 ? (how.onTie ?? null) : lead > 0 ? a.side : b.side;
    game.emit({ type: 'rolledOff', rule, purpose, rolls: [a, b], winner });
    if (winner) return winner;
  }
}
