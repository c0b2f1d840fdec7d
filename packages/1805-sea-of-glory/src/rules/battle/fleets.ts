import { defineRule, idsOf, must, type Report, within } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { isFleet, joined, NOBODY, NORTH_SEA } from '../../model/blocks.js';
import type { Block, Company } from '../../model/pieces.js';
import type { Battle } from '../../model/position.js';
import { isSound, isWrecked, mastsOf } from '../../model/ships.js';
import { SIDES, type Side, sideSchema } from '../../model/terms.js';
import { componentsOf } from '../../pack/components.js';
import { reportUnknown } from '../../pack/unknown-ids.js';
import { chartOf, hexOf } from '../../pack/waters.js';
import { BATTLE_STEPS, countFrames } from '../basics/steps.js';
import { type Context, type Game, invariant } from '../builders.js';

const parts = defineRule({
  sections: ['16.0'],
  events: {
    /** A fleet left the battle. */
    disengaged: {
      rule: '18.4',
      /** The side. */
      side: sideSchema,
      /** Whether it denied battle, escaped by General Withdrawal, broke off, or withdrew precipitously. */
      how: z.enum(['denied', 'withdrew', 'brokeOff', 'fled']),
    },
  },
});

/** What both sides know of one battle fleet. */
export type Line = Omit<Battle['lines'][Side], 'blocks'>;

/** The battle in progress. */
export const battleOf = ({ state }: Context): Battle => must(state.battle, 'The battle');

/** The windward side, once the gauge is settled. */
export const windwardOf = (context: Context): Side => must(battleOf(context).windward, 'The windward fleet');

/** A side's blocks that are in the battle and still afloat. */
export function engagedBlocks(context: Context, side: Side): Block[] {
  const { blocks } = battleOf(context).lines[side];
  return context.state.blocks[side].filter((block) => blocks.includes(block.id));
}

/** All that a side has in the battle, as one fleet (16.0). */
export const battleFleet = (context: Context, side: Side): Company =>
  engagedBlocks(context, side).reduce<Company>(joined, NOBODY);

/** Whether no ship of the fleet can fight. */
export const isAllWrecked = (fleet: Company): boolean => fleet.ships.every(isWrecked);

/** Whether more than half the fleet, prizes included, is damaged or wrecked (17.7). */
export const mustShortenSail = (fleet: Company): boolean => fleet.ships.filter(isSound).length * 2 < mastsOf(fleet);

/** The admiral's Command as it now stands: 1 less if shaken, but never below 1, and 1 more at anchor (17.8, 19.2). */
export const commandOf = ({ commander, shaken, sail }: Line): number =>
  Math.max(1, commander.command - Number(shaken)) + Number(sail === 'anchor' || sail === 'weigh');

/** Whether the Allied fleet is covering the invasion barges (22.4). */
export const hasBarges = (context: Context): boolean =>
  context.state.barges === 'channel' && battleOf(context).hex === context.pack.sites.channel.hex;

/** Notes that a fleet has left the battle. */
export function disengage(game: Game, side: Side, how: NonNullable<Battle['lines'][Side]['left']>): void {
  game.edit('battle', 'lines', side).left = how;
  game.emit({ type: 'disengaged', rule: how === 'denied' ? '17.4' : '18.4', side, how });
}

/** What a step needs of the battle, for the frames that come after the weather gauge is settled. */
const needs =
  (holds: (battle: Battle) => boolean, fault: string) =>
  ({ state: { battle } }: Context, _frame: object, report: Report): void => {
    if (!battle?.windward) report([], 'needs the weather gauge to be settled');
    else if (!holds(battle)) report([], fault);
  };

/** Checks a frame that comes before any fire. */
export const checkBeforeFire = needs(({ round }) => round === 0, 'must come before the first round');
/** Checks a frame that opens a round. */
export const checkBeforeDusk = needs(
  ({ round, mostRounds }) => round < mostRounds,
  'needs a round that is still to be fought',
);
/** Checks a frame that is part of a round. */
export const checkInCombat = needs(({ combat, round }) => combat !== null && round > 0, 'needs a round of combat');

/** Reports a battle that is out of place, or whose fleets could not be in it. */
function checkBattle(context: Context, battle: Battle, report: Report): void {
  const { state, pack } = context;
  const hex = chartOf(context).hexes.get(battle.hex);
  if (!hex || hex.exit || (battle.port !== null && battle.port !== hex.port))
    report(['hex'], 'is not a place for a battle');
  if (battle.round > battle.mostRounds) report(['round'], 'is past the end of the day');
  if (battle.active !== state.activation?.side) report(['active'], 'is not the active side');
  reportUnknown(report, ['hit'], battle.hit, componentsOf(pack).ships.keys(), 'a ship');
  const isOver = state.agenda.some(({ kind }) => kind === 'reform' || kind === 'battleEnd');
  for (const side of SIDES) {
    const { tactic, commander, blocks } = battle.lines[side];
    const here = within(report, 'lines', side);
    const tactics = pack.tactics[battle.windward === side ? 'windward' : 'leeward'];
    if (!idsOf(tactics).includes(tactic)) here(['tactic'], 'is not a tactic of that side of the wind');
    if (commander.admiral && !componentsOf(pack).admirals.has(commander.admiral))
      here(['commander'], 'is not an admiral');
    const engaged = state.blocks[side].filter(({ id }) => blocks.includes(id));
    if (engaged.some((it) => it.id !== NORTH_SEA && hexOf(context, it.place) !== hex))
      here(['blocks'], 'has a block that is in other waters');
    if (!isOver && battleFleet(context, side).ships.length === 0) here(['blocks'], 'has no ships');
    if (!isOver && !engaged.every(isFleet)) here(['blocks'], 'has a block that is not a fleet');
  }
}

/** All that a side has in a battle fights as one fleet. */
export const fleets = parts.with(
  invariant((context, report) => {
    const { state } = context;
    if (state.outcome) return;
    if (countFrames(state, ...BATTLE_STEPS) !== Number(state.battle !== null))
      report(['battle'], 'must have one frame to carry it on');
    if (state.battle) checkBattle(context, state.battle, within(report, 'battle'));
  }),
);
