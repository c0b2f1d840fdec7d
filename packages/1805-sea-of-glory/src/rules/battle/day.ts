import { counted, defineRule, rollSchema, sumBy, sumOf, wholeSchema } from '@age-of-sail/core/authoring';
import { countSchema, enemyOf, type Side, sideSchema } from '../../model/terms.js';
import { todayOf } from '../../pack/calendar.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { type Context, decision, type Game, modifier } from '../builders.js';
import { battleOf, checkBeforeFire, windwardOf } from './fleets.js';

const parts = defineRule({
  sections: ['17.5'],
  frames: {
    /** Windward and then leeward may lengthen or shorten the day by his Seamanship (17.5). */
    day: {
      /** Whose admiral chooses. */
      side: sideSchema,
    },
  },
  decisions: {
    /** Whether an admiral lengthens or shortens the battle. */
    day: {},
  },
  actions: {
    /** Adds or subtracts the admiral's Seamanship, or neither. */
    adjustDay: {
      /** What is added to the Day of Battle roll. */
      by: wholeSchema(-6, 6),
    },
  },
  events: {
    /** The length of the battle was found. */
    dayMeasured: {
      /** The two dice of the weather gauge, with the day's own modifiers. */
      roll: rollSchema,
      /** The most rounds that can be fought. */
      rounds: countSchema,
    },
  },
  refusals: {
    /** Add or subtract the admiral's whole Seamanship, or nothing. */
    BAD_ADJUSTMENT: {},
  },
  modifiers: {
    /** The Seamanship that the windward admiral adds or subtracts. */
    windwardAdmiral: {},
    /** The Seamanship that the leeward admiral adds or subtracts. */
    leewardAdmiral: {},
  },
});

function measureDay(game: Game): void {
  const { gaugeDice: dice, lines } = battleOf(game);
  const { upTo, seasons } = game.pack.day;
  const { season } = todayOf(game);
  const windward = windwardOf(game);
  const modifiers = game.explain(
    counted([
      modifier('windwardAdmiral', lines[windward].dayShift),
      modifier('leewardAdmiral', lines[enemyOf(windward)].dayShift),
      modifier(season, seasons[season]),
    ]),
  );
  const total = sumBy(dice, (die) => die) + sumOf(modifiers);
  const rounds = 1 + upTo.filter((highest) => total > highest).length;
  game.edit('battle').mostRounds = rounds;
  game.emit({
    type: 'dayMeasured',
    rule: '17.5',
    roll: { id: 'weatherGauge', die: 'd6', dice, modifiers, total },
    rounds,
  });
  game.next(game.state.options.battlesElsewhere ? { kind: 'venue', step: 'first' } : { kind: 'signals' });
}

function shiftDay(game: Game, side: Side, by: number): void {
  game.edit('battle', 'lines', side).dayShift = by;
  if (side === windwardOf(game)) game.next({ kind: 'day', side: enemyOf(side) });
  else measureDay(game);
}

const seamanshipOf = (context: Context, side: Side): number => battleOf(context).lines[side].commander.seamanship;

/** The dice of the weather gauge also give the length of the battle. */
export const day = parts.with(
  decision('day', {
    asks: ['day'],
    takes: ['adjustDay'],
    place: IN_ACTIVATION,
    validate: checkBeforeFire,
    ask: (context, { side }) => (seamanshipOf(context, side) > 0 ? { player: side, kind: 'day' } : null),
    offers(context, _frame, player) {
      const seamanship = seamanshipOf(context, player);
      return [seamanship, 0, -seamanship].map((by) => ({ type: 'adjustDay', player, by }));
    },
    refuse: () => 'BAD_ADJUSTMENT',
    answer: (game, { side }, { by }) => shiftDay(game, side, by),
    otherwise: (game, { side }) => shiftDay(game, side, 0),
  }),
);
