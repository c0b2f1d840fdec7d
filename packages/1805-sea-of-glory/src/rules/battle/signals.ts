import { defineRule, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { tacticId } from '../../model/ids.js';
import { type Sail, sailSchema } from '../../model/pieces.js';
import { countSchema, enemyOf, FORM_LINE, REPEAT_SAME, SIDES, type Side, sideSchema } from '../../model/terms.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { type Action, type Context, type Game, sealed } from '../builders.js';
import { betterAdmiral, joinCombat, matrixResult } from './combat.js';
import { battleFleet, battleOf, checkBeforeDusk, commandOf, disengage, mustShortenSail, windwardOf } from './fleets.js';

const parts = defineRule({
  sections: ['17.6', '17.7', '19.1', '19.2'],
  frames: {
    /** Both admirals choose a tactic and a sail state in secret. */
    signals: {},
  },
  decisions: {
    /** Which tactic and sail state an admiral orders. */
    signals: {},
  },
  actions: {
    /** Secretly orders a tactic, or `repeat`, and a sail state. */
    signal: {
      /** A tactic of his side of the wind, or `repeat`. */
      tactic: tacticId,
      /** The sail state (17.7). */
      sail: sailSchema,
    },
  },
  events: {
    /** An admiral tried to signal; the tactic and sail are those now in force. */
    commandRolled: {
      /** The side. */
      side: sideSchema,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** The admiral's Command as it stands. */
      command: countSchema,
      /** Whether his signal was obeyed. */
      success: z.boolean(),
      /** The tactic now in force. */
      tactic: tacticId,
      /** The sail state now in force. */
      sail: sailSchema,
    },
  },
  refusals: {
    /** That tactic is not open to your fleet. */
    BAD_TACTIC: {},
    /** Your fleet cannot set that sail. */
    BAD_SAIL: { rule: '17.7' },
  },
  rolls: {
    /** An admiral's roll to have his signal obeyed. */
    command: {
      /** The side. */
      side: sideSchema,
    },
  },
});

function tacticsOf(context: Context, side: Side): string[] {
  if (battleOf(context).lines[side].sail === 'anchor') return [FORM_LINE, REPEAT_SAME];
  return [
    ...context.pack.tactics[side === windwardOf(context) ? 'windward' : 'leeward'].map(({ id }) => id),
    REPEAT_SAME,
  ];
}

function sailsOf(context: Context, side: Side): readonly Sail[] {
  if (battleOf(context).lines[side].sail === 'anchor') return ['anchor', 'weigh'];
  return mustShortenSail(battleFleet(context, side)) ? ['easy'] : ['easy', 'full'];
}

/** Tactic and sail change together, if the admiral rolls no more than his Command (17.6). */
function rollCommand(game: Game, { player: side, tactic, sail }: Action<'signal'>): void {
  const command = commandOf(battleOf(game).lines[side]);
  const sails = sailsOf(game, side);
  const roll = game.roll({ id: 'command', params: { side }, die: 'd6', atMost: command });
  const success = succeeds(roll);
  const line = game.edit('battle', 'lines', side);
  if (success) Object.assign(line, { tactic: tactic === REPEAT_SAME ? line.tactic : tactic, sail });
  else if (!sails.includes(line.sail)) line.sail = 'easy';
  game.emit({
    type: 'commandRolled',
    rule: '17.6',
    side,
    roll,
    command,
    success,
    tactic: line.tactic,
    sail: line.sail,
  });
}

/** Each round opens with the admirals' signals. */
export const signals = parts.with(
  sealed('signals', {
    asks: ['signals'],
    takes: ['signal'],
    place: IN_ACTIVATION,
    validate: checkBeforeDusk,
    ask: (_context, _frame, _player, picks) => (picks.length > 0 ? null : { kind: 'signals' }),
    offers(context, _frame, player) {
      const sails = sailsOf(context, player);
      return tacticsOf(context, player).flatMap((tactic) =>
        sails.map((sail) => ({ type: 'signal', player, tactic, sail })),
      );
    },
    refuse: (context, _frame, { player, tactic }) =>
      tacticsOf(context, player).includes(tactic) ? 'BAD_SAIL' : 'BAD_TACTIC',
    resolve(game, _frame, picksOf) {
      for (const signal of SIDES.flatMap(picksOf)) rollCommand(game, signal);
      const windward = windwardOf(game);
      const leeward = enemyOf(windward);
      const { lines } = battleOf(game);
      const result = matrixResult(game.pack, lines[windward], lines[leeward]);
      if (result === 'escape') {
        disengage(game, leeward, 'withdrew');
        game.next({ kind: 'fate' });
      } else if (result === 'admiralsChoice') {
        game.next({ kind: 'admiralsChoice', side: betterAdmiral(game) });
      } else joinCombat(game, result);
    },
  }),
);
