// Signals, the type of combat and the end of a round (§17.6 to §17.9, §18.4, §19.1).

import { clamp, must } from '@age-of-sail/core/authoring';
import { canFight, inIdOrder } from '../blocks/ships.js';
import type { Pack } from '../pack/schema.js';
import type { Sail } from '../pieces.js';
import { refusal } from '../refusals.js';
import { MOST_TOLL } from '../state.js';
import { type Combat, combatSchema, enemyOf, type Side, sides } from '../terms.js';
import { type Context, decision, type Game, type Order, procedure, readBoth, sealed } from '../types.js';
import {
  ADMIRALS_WAKE,
  battleFleet,
  battleOf,
  commandOf,
  FORM_LINE,
  type Line,
  mustShortenSail,
  REPEAT_SAME,
  windwardOf,
} from './lines.js';
import { disengage } from './opening.js';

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

/** Tactic and sail change together, if the admiral rolls no more than his Command (§17.6). */
function rollCommand(game: Game, { player: side, tactic, sail }: Order<'signal'>): void {
  const command = commandOf(battleOf(game).lines[side]);
  const sails = sailsOf(game, side);
  const roll = game.roll({
    die: 'd6',
    label: `the ${side === 'british' ? 'British' : 'Allied'} signals`,
    rule: '17.6',
  });
  const success = roll.total <= command;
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

const RULES: Readonly<Record<Combat, string>> = {
  runningBattle: '17.8.1',
  breakTheLine: '17.8.2',
  hotAction: '17.8.3',
  witheringFire: '17.8.4',
  pellMell: '17.8.5',
};

function joinCombat(game: Game, combat: Combat): void {
  readBoth(game);
  const battle = game.edit('battle');
  battle.round += 1;
  battle.combat = combat;
  battle.toll = clamp(battle.toll + game.pack.fate.admirals.perRound[combat], -MOST_TOLL, MOST_TOLL);
  for (const side of sides) {
    const ships = battleFleet(game, side).ships.filter(canFight).sort(inIdOrder);
    if (battle.round === 1) game.emit({ type: 'lineFormed', rule: '17.9', side, ships, reveals: true });
    if (combat === 'pellMell' || (combat === 'breakTheLine' && side !== battle.windward)) {
      game.edit('battle', 'lines', side).shaken = true;
    }
  }
  game.emit({ type: 'combatJoined', rule: RULES[combat], round: battle.round, combat });
  game.next({ kind: 'volley' });
}

/** Both admirals choose a tactic and a sail state in secret. */
export const signals = sealed('signals', {
  takes: ['signal'],
  ask: (_context, _frame, _player, picks) =>
    picks.length > 0 ? null : { kind: 'signals', rule: '17.6', prompt: 'Choose a tactic and a sail state.' },
  offers(context, _frame, player) {
    const sails = sailsOf(context, player);
    return tacticsOf(context, player).flatMap((tactic) =>
      sails.map((sail) => ({ type: 'signal', player, tactic, sail })),
    );
  },
  refuse: (context, _frame, { player, tactic }) =>
    refusal(tacticsOf(context, player).includes(tactic) ? 'BAD_SAIL' : 'BAD_TACTIC'),
  resolve(game, _frame, picksOf) {
    for (const signal of sides.flatMap(picksOf)) rollCommand(game, signal);
    const windward = windwardOf(game);
    const leeward = enemyOf(windward);
    const { lines } = battleOf(game);
    const result = matrixResult(game.pack, lines[windward], lines[leeward]);
    const skill = (side: Side): number => lines[side].commander.seamanship + commandOf(lines[side]);
    if (result === 'escape') {
      disengage(game, leeward, 'withdrew');
      game.next({ kind: 'fate' });
    } else if (result === 'admiralsChoice') {
      game.next({ kind: 'admiralsChoice', side: skill(leeward) > skill(windward) ? leeward : windward });
    } else joinCombat(game, result);
  },
});

/** The better admiral picks the type of combat (§17.8.6). */
export const admiralsChoice = decision('admiralsChoice', {
  takes: ['chooseCombat'],
  ask: (_context, { side }) => ({
    player: side,
    kind: 'admiralsChoice',
    rule: '17.8.6',
    prompt: 'Choose the type of combat.',
  }),
  offers: (_context, _frame, player) =>
    combatSchema.options.map((combat) => ({ type: 'chooseCombat', player, combat })),
  answer: (game, _frame, { combat }) => joinCombat(game, combat),
});

/** After a round, a fleet that is not at anchor may fly, and one in the Admiral's Wake may break off (§18.4). */
export const withdrawal = decision('withdrawal', {
  takes: ['standOn', 'breakOff', 'flee'],
  ask: (context, { side }) =>
    battleOf(context).lines[side].sail === 'anchor'
      ? null
      : { player: side, kind: 'withdrawal', rule: '18.4', prompt: 'Stay in the battle, or leave it?' },
  offers(context, _frame, player) {
    const mayBreakOff = player === windwardOf(context) && battleOf(context).lines[player].tactic === ADMIRALS_WAKE;
    const types = mayBreakOff ? (['standOn', 'breakOff', 'flee'] as const) : (['standOn', 'flee'] as const);
    return types.map((type) => ({ type, player }));
  },
  refuse: () => refusal('CANNOT_BREAK_OFF'),
  answer(game, { side }, { type }) {
    if (type !== 'standOn') disengage(game, side, type === 'flee' ? 'fled' : 'brokeOff');
  },
});

/** The battle goes on until the day is over or a fleet has left it (§18.4). */
export const roundEnd = procedure('roundEnd', (game) => {
  const { lines, round, mostRounds } = battleOf(game);
  for (const side of sides) if (lines[side].sail === 'weigh') game.edit('battle', 'lines', side).sail = 'easy';
  game.next({ kind: round >= mostRounds || lines.british.left || lines.allied.left ? 'fate' : 'signals' });
});
