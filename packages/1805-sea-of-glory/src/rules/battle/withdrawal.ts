import { defineRule } from '@age-of-sail/core/authoring';
import { ADMIRALS_WAKE, SIDES, sideSchema } from '../../model/terms.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { decision, procedure } from '../builders.js';
import { battleOf, checkInCombat, disengage, windwardOf } from './fleets.js';

const parts = defineRule({
  sections: ['18.4'],
  frames: {
    /** After a round, a fleet that is not at anchor may fly, and one in the Admiral's Wake may break off (18.4). */
    withdrawal: {
      /** The side. */
      side: sideSchema,
    },
    /** The battle goes on until the day is over or a fleet has left it (18.4). */
    roundEnd: {},
  },
  decisions: {
    /** Whether a fleet stays in the battle after a round. */
    withdrawal: {},
  },
  actions: {
    /** Stays in the battle. */
    standOn: {},
    /** Breaks off after Admiral's Wake. */
    breakOff: {},
    /** Makes a precipitous withdrawal. */
    flee: {},
  },
  refusals: {
    /** Only a windward fleet that used Admiral's Wake may break off. */
    CANNOT_BREAK_OFF: {},
  },
});

/** A round ends, and perhaps the battle with it. */
export const withdrawal = parts.with(
  decision('withdrawal', {
    asks: ['withdrawal'],
    takes: ['standOn', 'breakOff', 'flee'],
    place: { before: ['roundEnd'] },
    validate: checkInCombat,
    ask: (context, { side }) =>
      battleOf(context).lines[side].sail === 'anchor' ? null : { player: side, kind: 'withdrawal' },
    offers(context, _frame, player) {
      const mayBreakOff = player === windwardOf(context) && battleOf(context).lines[player].tactic === ADMIRALS_WAKE;
      const types = mayBreakOff ? (['standOn', 'breakOff', 'flee'] as const) : (['standOn', 'flee'] as const);
      return types.map((type) => ({ type, player }));
    },
    refuse: () => 'CANNOT_BREAK_OFF',
    answer(game, { side }, { type }) {
      if (type !== 'standOn') disengage(game, side, type === 'flee' ? 'fled' : 'brokeOff');
    },
  }),
  procedure('roundEnd', {
    place: IN_ACTIVATION,
    validate: checkInCombat,
    run(game) {
      const { lines, round, mostRounds } = battleOf(game);
      for (const side of SIDES) if (lines[side].sail === 'weigh') game.edit('battle', 'lines', side).sail = 'easy';
      game.next({ kind: round >= mostRounds || lines.british.left || lines.allied.left ? 'fate' : 'signals' });
    },
  }),
);
