import { type BareModifier, defineRule, type Needs, phrase, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId, sideId } from '../../model/ids.js';
import type { Ship, Side } from '../../model/pieces.js';
import type { Game } from '../builders.js';

const checkSchema = z.enum([
  'command',
  'helm',
  'sternway',
  'evasion',
  'collision',
  'grapple',
  'disengage',
  'grounding',
  'rake',
  'ignition',
  'spread',
  'explosion',
  'strike',
  'sinking',
  'wound',
  'death',
  'transfer',
  'criticalHit',
  'smoke',
]);
const purposeSchema = z.enum(['initiative', 'precedence', 'audacity', 'attacker', 'bidding']);
const sideRollSchema = phrase('sideRoll', z.strictObject({ side: sideId, roll: rollSchema }));

const parts = defineRule({
  sections: ['2.5'],
  events: {
    /** A yes-or-no roll was made for a ship. Its `rule` is that of the check. */
    checked: {
      /** What the roll was for, which is also its id. */
      check: checkSchema,
      ship: shipId,
      roll: rollSchema,
      /** Whether what `check` names came about, for good or ill. */
      happens: z.boolean(),
    },
    /** Both sides rolled, and the higher total won. */
    rolledOff: {
      /** What they rolled for, which is also the id of both rolls. */
      purpose: purposeSchema,
      /** Each side's roll. */
      rolls: z.array(sideRollSchema),
      /** The side that won, or `null` if they must roll again. */
      winner: sideId.nullable(),
    },
  },
  rolls: {
    /** Settles which side goes first when nothing else does (3.3.4, 4.8.2). */
    precedence: { side: sideId },
  },
});

interface Check extends Needs {
  readonly id: z.infer<typeof checkSchema>;
  readonly rule: string;
}

/** Makes and records a yes-or-no roll for a ship. */
export function check(game: Game, { id: ship }: Ship, { id, rule, modifiers, atLeast, atMost }: Check): boolean {
  const roll = game.roll({ id, params: { ship }, rule, die: 'd10', modifiers, atLeast, atMost });
  const happens = succeeds(roll);
  game.emit({ type: 'checked', rule, check: id, ship, roll, happens });
  return happens;
}

/** Both sides roll, and the higher wins. A tie goes to `onTie`, or is rolled again without any modifier if `plainAgain`. */
export function rollOff(
  game: Game,
  purpose: z.infer<typeof purposeSchema>,
  rule: string,
  how: { modifiers?: (side: Side) => BareModifier[]; onTie?: string | null; plainAgain?: boolean } = {},
): string {
  const { sides } = game.state;
  for (let attempt = 0; ; attempt++) {
    const rollFor = (side: Side) => {
      const modifiers = (attempt > 0 && how.plainAgain ? [] : how.modifiers?.(side)) ?? [];
      return {
        side: side.id,
        roll: game.roll({ id: purpose, params: { side: side.id }, die: 'd10', rule, modifiers }),
      };
    };
    const [a, b] = [rollFor(sides[0]), rollFor(sides[1])];
    const lead = a.roll.total - b.roll.total;
    const winner = lead === 0 ? (how.onTie ?? null) : lead > 0 ? a.side : b.side;
    game.emit({ type: 'rolledOff', rule, purpose, rolls: [a, b], winner });
    if (winner) return winner;
  }
}

/** The die reads 0 to 9. These are the kinds of roll that several chapters make. */
export const dice = parts.with();
