import { clamp, defineRule, must } from '@age-of-sail/core/authoring';
import { shipsSchema } from '../../model/pieces.js';
import { MOST_TOLL } from '../../model/position.js';
import { canFight, inIdOrder } from '../../model/ships.js';
import { type Combat, combatSchema, countSchema, enemyOf, SIDES, type Side, sideSchema } from '../../model/terms.js';
import type { Pack } from '../../pack/schema.js';
import { readBothSecrets } from '../basics/secrecy.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { type Context, decision, type Game } from '../builders.js';
import { battleFleet, battleOf, checkBeforeDusk, commandOf, type Line, windwardOf } from './fleets.js';

const parts = defineRule({
  sections: ['17.8', '17.8.1', '17.8.2', '17.8.3', '17.8.4', '17.8.5', '17.8.6', '17.9'],
  frames: {
    /** The better admiral picks the type of combat (17.8.6). */
    admiralsChoice: {
      /** The side with the better admiral. */
      side: sideSchema,
    },
  },
  decisions: {
    /** Which type of combat the better admiral picks. */
    admiralsChoice: { rule: '17.8.6' },
  },
  actions: {
    /** Picks the type of combat under Admiral's Choice. */
    chooseCombat: {
      rule: '17.8.6',
      /** The type of combat. */
      combat: combatSchema,
    },
  },
  events: {
    /** A fleet formed its line of battle. */
    lineFormed: {
      rule: '17.9',
      /** The side. */
      side: sideSchema,
      /** The ships that can fight. */
      ships: shipsSchema,
    },
    /** A round of combat began. */
    combatJoined: {
      /** The round, from 1. */
      round: countSchema,
      /** Its type. */
      combat: combatSchema,
    },
  },
});

type Signal = Pick<Line, 'tactic' | 'sail'>;

/** What the matrix gives for two fleets' tactics and sail. At anchor counts as Easy Sail. */
export function matrixResult(
  { tactics }: Pack,
  windward: Signal,
  leeward: Signal,
): Combat | 'admiralsChoice' | 'escape' {
  const cell = must(tactics.matrix.find((it) => it.windward === windward.tactic && it.leeward === leeward.tactic));
  if ((windward.sail === 'full') === (leeward.sail === 'full')) return cell.sameSail;
  return windward.sail === 'full' ? cell.windwardFull : cell.leewardFull;
}

const RULES: Readonly<Record<Combat, string>> = {
  runningBattle: '17.8.1',
  breakTheLine: '17.8.2',
  hotAction: '17.8.3',
  witheringFire: '17.8.4',
  pellMell: '17.8.5',
};

/** The side that has the Admiral's Choice: by Seamanship and Command, and windward on a tie (17.8.6). */
export function betterAdmiral(context: Context): Side {
  const { lines } = battleOf(context);
  const windward = windwardOf(context);
  const skill = (side: Side): number => lines[side].commander.seamanship + commandOf(lines[side]);
  return skill(enemyOf(windward)) > skill(windward) ? enemyOf(windward) : windward;
}

/** Whether a round of a type of combat lowers an admiral's Command (17.8.2, 17.8.5). */
export const lowersCommand = (combat: Combat, isWindward: boolean): boolean =>
  combat === 'pellMell' || (combat === 'breakTheLine' && !isWindward);

/** Begins a round of a type of combat. */
export function joinCombat(game: Game, combat: Combat): void {
  readBothSecrets(game);
  const battle = game.edit('battle');
  battle.round += 1;
  battle.combat = combat;
  battle.toll = clamp(battle.toll + game.pack.fate.admirals.perRound[combat], -MOST_TOLL, MOST_TOLL);
  for (const side of SIDES) {
    const ships = battleFleet(game, side).ships.filter(canFight).sort(inIdOrder);
    if (battle.round === 1) game.emit({ type: 'lineFormed', rule: '17.9', side, ships, reveals: true });
    if (lowersCommand(combat, side === battle.windward)) game.edit('battle', 'lines', side).shaken = true;
  }
  game.emit({ type: 'combatJoined', rule: RULES[combat], round: battle.round, combat });
  game.next({ kind: 'volley' });
}

const HOT_ROUND = 3;

/** The bonus dice of a type of combat (17.8). */
export function bonusDice(combat: Combat, isWindward: boolean, round: number): number {
  switch (combat) {
    case 'runningBattle':
      return 1;
    case 'breakTheLine':
      return isWindward ? 1 : 0;
    case 'hotAction':
      return round >= HOT_ROUND ? 1 : 0;
    case 'witheringFire':
      return isWindward ? 0 : 1;
    case 'pellMell':
      return isWindward ? 2 : 1;
  }
}

/** The two tactics give the type of combat, and the lines are formed. */
export const combat = parts.with(
  decision('admiralsChoice', {
    asks: ['admiralsChoice'],
    takes: ['chooseCombat'],
    place: IN_ACTIVATION,
    validate: checkBeforeDusk,
    ask: (_context, { side }) => ({
      player: side,
      kind: 'admiralsChoice',
    }),
    offers: (_context, _frame, player) =>
      combatSchema.options.map((combat) => ({ type: 'chooseCombat', player, combat })),
    answer: (game, _frame, { combat }) => joinCombat(game, combat),
  }),
);
