import { defineRule, idsOf, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockWith, findBlock, isConvoy } from '../../model/blocks.js';
import { shipIds } from '../../model/ids.js';
import { isDamaged, mastsOf, wrecksOf } from '../../model/ships.js';
import {
  countSchema,
  enemyOf,
  GENERAL_WITHDRAWAL,
  SIDES,
  type Side,
  type Status,
  sideSchema,
  statusSchema,
} from '../../model/terms.js';
import { hasAbility } from '../admirals/command.js';
import { readGrid } from '../basics/grid.js';
import { drawSome, readBothSecrets } from '../basics/secrecy.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { clearEmptyFleets, damageShips, releaseEscort, removeShips, sink } from '../blocks/losses.js';
import { type Context, type Game, modifier, procedure } from '../builders.js';
import { rollAdmirals } from './admirals-fate.js';
import { battleFleet, battleOf, engagedBlocks, hasBarges, isAllWrecked } from './fleets.js';
import { DECISIVE } from './gunfire.js';

const parts = defineRule({
  sections: ['20.1', '20.2', '20.3', '20.7'],
  frames: {
    /** The reckoning. A battle that was denied, or escaped before a shot, has no victor and no fate. */
    fate: {},
  },
  events: {
    /** A battle ended. */
    battleEnded: {
      rule: '18.4',
      /** The side that won, if either did. */
      victor: sideSchema.nullable(),
      /** How many rounds were fought. */
      rounds: countSchema,
      /** Present if it was fought elsewhere, and so had no rounds. */
      elsewhere: z.literal(true).optional(),
    },
    /** A fleet rolled for the fate of its crippled ships. */
    fateRolled: {
      /** The side. */
      side: sideSchema,
      /** How it ended the battle, which gives its number of dice. */
      status: statusSchema,
      /** Its wrecks, prizes and damaged ships. */
      crippled: shipIds,
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** How many of them are lost or wrecked. */
      affected: countSchema,
    },
  },
  rolls: {
    /** A fleet's roll for its crippled ships. */
    fate: {
      /** The side. */
      side: sideSchema,
    },
    /** Which wreck is lost after a battle. */
    lostWreck: {},
    /** Which of the lost wrecks is captured. */
    takenWreck: {},
    /** Which damaged ship becomes a wreck after a battle. */
    wreckedShip: {},
  },
  modifiers: {
    /** Nelson commands the enemy, and has won or drawn. */
    nelsonTouch: { rule: '20.3' },
  },
});

const NELSON_TOUCH = 5;

type Statuses = Readonly<Record<Side, Status>>;

/** The worst that is true of a fleet, if anything is. Its prizes count as wrecks of its own (20.1). */
function setbackOf(context: Context, side: Side): Status | null {
  const { left, tactic } = battleOf(context).lines[side];
  const fleet = battleFleet(context, side);
  if (isAllWrecked(fleet)) return 'allWrecked';
  if (left === 'fled') return 'fled';
  if (wrecksOf(fleet).length * 2 > mastsOf(fleet)) return 'majorityWrecked';
  if (left === 'brokeOff') return 'brokeOff';
  return left || tactic === GENERAL_WITHDRAWAL ? 'withdrew' : null;
}

/** How each fleet ends the battle. One that has had no setback is victorious if the other has (20.1). */
export function statusesOf(context: Context, isDecided: boolean): Statuses {
  const [british, allied] = SIDES.map((side) => (isDecided ? setbackOf(context, side) : null));
  return { british: british ?? (allied ? 'victorious' : 'draw'), allied: allied ?? (british ? 'victorious' : 'draw') };
}

/** The side that is victorious, if either is. */
export const victorOf = (statuses: Statuses): Side | null =>
  SIDES.find((side) => statuses[side] === 'victorious') ?? null;

function rollsFate(context: Context, statuses: Statuses, side: Side): boolean {
  const [own, other] = [statuses[side], statuses[enemyOf(side)]];
  if (own === 'allWrecked') return other !== 'allWrecked' || battleOf(context).round > 0;
  return own === 'fled' || (other !== 'fled' && other !== 'allWrecked');
}

/** Takes ships from their fleet, for the captor to place as prizes (20.1, 20.5). */
export function captureShips(game: Game, captor: Side, ships: readonly string[]): void {
  if (ships.length === 0) return;
  removeShips(game, ships);
  game.emit({ type: 'shipsLost', rule: '20.1', ships, fate: 'captured' });
  for (const ship of ships) game.next({ kind: 'prize', side: captor, ship });
}

/** Rolls for a fleet's crippled ships: wrecks are lost first, and the surplus wrecks damaged ships (20.1). */
function rollFate(game: Game, statuses: Statuses, side: Side): void {
  const { lines } = battleOf(game);
  const enemy = enemyOf(side);
  const status = statuses[side];
  const fleet = battleFleet(game, side);
  const wrecks = wrecksOf(fleet).sort();
  const damaged = idsOf(fleet.ships.filter(isDamaged)).sort();
  const crippled = [...wrecks, ...damaged];
  if (crippled.length === 0) return;
  const hasTouch =
    hasAbility(game.pack, lines[enemy].commander, 'nelsonTouch') && ['victorious', 'draw'].includes(statuses[enemy]);
  const roll = game.roll({
    die: 'd6',
    count: (game.pack.fate.dice[status] ?? game.pack.fate.dice.withdrew)[lines[side].commander.nation],
    id: 'fate',
    params: { side },
    modifiers: [modifier('nelsonTouch', hasTouch ? NELSON_TOUCH : 0)],
  });
  const affected = Math.min(crippled.length, readGrid(game.pack, crippled.length, roll.total));
  game.emit({ type: 'fateRolled', rule: '20.1', side, status, crippled, roll, affected });
  const lost = drawSome(game, { id: 'lostWreck' }, wrecks, affected);
  const taken = roll.total >= DECISIVE ? Math.floor(lost.length / 2) : 0;
  const captured = drawSome(game, { id: 'takenWreck' }, lost, taken);
  const worse = drawSome(game, { id: 'wreckedShip' }, damaged, affected - lost.length);
  sink(
    game,
    lost.filter((id) => !captured.includes(id)),
    '20.1',
  );
  captureShips(game, enemy, captured);
  if (worse.length > 0) game.emit({ type: 'shipsHit', rule: '20.1', side, ships: damageShips(game, side, worse) });
}

/** The loser's convoys scatter and his barges are destroyed (20.2), and a French victory is remembered (20.7). */
export function applyVictory(game: Game, victor: Side): void {
  for (const block of engagedBlocks(game, enemyOf(victor)).filter(isConvoy)) releaseEscort(game, block, false, '20.2');
  if (victor === 'british' && hasBarges(game)) {
    game.edit().barges = 'destroyed';
    game.emit({ type: 'bargesChanged', rule: '20.2', barges: 'destroyed' });
  }
  const { admiral } = battleOf(game).lines[victor].commander;
  if (admiral && game.pack.admirals.rivals.includes(admiral)) game.edit('flag').victorious = admiral;
}

/** Who won, and what becomes of ships and convoys. */
export const fate = parts.with(
  procedure('fate', {
    place: IN_ACTIVATION,
    run(game) {
      const { round } = battleOf(game);
      const isDecided = round > 0 || SIDES.some((side) => isAllWrecked(battleFleet(game, side)));
      const statuses = statusesOf(game, isDecided);
      const victor = victorOf(statuses);
      game.emit({ type: 'battleEnded', rule: '18.4', victor, rounds: round });
      if (isDecided) {
        readBothSecrets(game);
        game.edit('battle').statuses = statuses;
        const fleets = SIDES.flatMap((side) => engagedBlocks(game, side)).map((block) => blockWith(block));
        for (const side of SIDES) if (rollsFate(game, statuses, side)) rollFate(game, statuses, side);
        const survivors = fleets.filter(({ side, id }) => findBlock(game.state, side, id)?.ships.length);
        clearEmptyFleets(game, 'captured', '20.4');
        if (round > 0) for (const fleet of survivors) rollAdmirals(game, fleet);
        if (victor) applyVictory(game, victor);
      }
      game.next({ kind: 'reform' });
    },
  }),
);
