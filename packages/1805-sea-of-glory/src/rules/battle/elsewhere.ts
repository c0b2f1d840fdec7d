import type { BattleFleet, BattleReport, BattleShip } from '@age-of-sail/core';
import { defineRule, must, REFEREE_PARTS, refereeCode } from '@age-of-sail/core/authoring';
import { blockWith, NORTH_SEA } from '../../model/blocks.js';
import type { Ship } from '../../model/pieces.js';
import { enemyOf, SIDES, type Side } from '../../model/terms.js';
import { admiralOf, counterOf } from '../../pack/components.js';
import { chartOf } from '../../pack/waters.js';
import { loseAdmiral } from '../admirals/replacement.js';
import { editBlock } from '../basics/placing.js';
import { readBothSecrets } from '../basics/secrecy.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { clearEmptyFleets, damageShips, sink } from '../blocks/losses.js';
import type { Context, Game, Types } from '../builders.js';
import { applyVictory, captureShips, statusesOf, victorOf } from './fate.js';
import { battleFleet, battleOf, engagedBlocks, isAllWrecked, windwardOf } from './fleets.js';

const parts = defineRule({
  sections: ['17.5'],
  options: {
    /** Not in the rulebook: once its day is measured, a battle may go to a referee in place of its rounds and fate rolls. */
    battlesElsewhere: { rule: '17.5' },
  },
  ...REFEREE_PARTS,
});

const YEAR = 1805;
const DAMAGE: Readonly<Record<Ship['condition'], number>> = { sound: 0, damaged: 1, wrecked: 2 };

/** A side's ships and admirals, in the order of their ids, which does not tell its blocks apart (17.9). */
function fleetOf(context: Context, side: Side, name: string): BattleFleet {
  const { pack } = context;
  const { commander, sail } = battleOf(context).lines[side];
  const { ships, prizes, admirals } = battleFleet(context, side);
  const listed = (id: string, damage: number, prize: boolean): BattleShip => {
    const { name, nation, guns } = counterOf(pack, id);
    return { id, name, nation, guns, damage, mostDamage: DAMAGE.wrecked, prize };
  };
  return {
    side,
    player: side,
    name,
    commander: commander.admiral,
    rating: commander.command,
    atAnchor: sail === 'anchor',
    ships: [
      ...ships.map(({ id, condition }) => listed(id, DAMAGE[condition], false)),
      ...prizes.map((id) => listed(id, DAMAGE.wrecked, true)),
    ].sort((a, b) => (a.id < b.id ? -1 : 1)),
    admirals: admirals.toSorted().map((id) => {
      const { name, nation, command } = admiralOf(pack, id);
      return { id, name, nation, rating: id === commander.admiral ? commander.command : command, ship: null };
    }),
  };
}

function meetShipsFates(game: Game, side: Side, report: BattleReport): void {
  const { ships } = fleetOf(game, side, side);
  const lines = ships.map(({ id, damage: before }) => ({
    ...must(report.ships.find(({ ship }) => ship === id)),
    before,
  }));
  const withFate = (wanted: string): string[] => lines.filter(({ fate }) => fate === wanted).map(({ ship }) => ship);
  const hits = lines.flatMap(({ ship, damage, before }) => Array<string>((damage ?? before) - before).fill(ship));
  damageShips(game, side, hits);
  sink(game, withFate('sunk'), '20.1');
  captureShips(game, enemyOf(side), withFate('captured'));
}

/**
 * An admiral whose own block has lost its last ship shifts his flag to another, since the referee cannot know the blocks.
 * With none to go to he is captured, as usual (20.4).
 */
function meetAdmiralsFates(game: Game, report: BattleReport): void {
  const blocks = SIDES.flatMap((side) => engagedBlocks(game, side)).map((block) => blockWith(block));
  const harmed = report.admirals.flatMap(({ admiral, fate }) =>
    fate === 'killed' || fate === 'captured' ? { admiral, fate } : [],
  );
  for (const block of blocks.filter(({ ships }) => ships.length === 0)) {
    const unhurt = block.admirals.filter((id) => !harmed.some(({ admiral }) => admiral === id));
    const refuge = engagedBlocks(game, block.side).find(({ id, ships }) => id !== NORTH_SEA && ships.length > 0);
    editBlock(game, block).admirals = refuge ? [] : unhurt;
    if (refuge) editBlock(game, refuge).admirals = [...refuge.admirals, ...unhurt];
  }
  clearEmptyFleets(game, 'captured', '20.4');
  for (const { admiral, fate } of harmed) {
    loseAdmiral(game, admiral, must(blocks.find(({ admirals }) => admirals.includes(admiral))).place, fate, '20.4');
  }
}

/** A referee's report takes the place of the rounds and the fate rolls. Victory and the aftermath follow as usual. */
export const elsewhere = parts.with(
  ...refereeCode<Types>({
    rule: '17.5',
    place: IN_ACTIVATION,
    isDue(context) {
      const { battle } = context.state;
      if (!battle?.windward || battle.round > 0 || battle.mostRounds === 0) return false;
      return !SIDES.some((side) => isAllWrecked(battleFleet(context, side)));
    },
    orderOfBattle(context, name) {
      const { game, weather } = context.state;
      const { hex, port, mostRounds } = battleOf(context);
      const { zone } = must(chartOf(context).hexes.get(hex));
      const fleet = (side: Side): BattleFleet => fleetOf(context, side, name('side', side));
      return {
        game,
        year: YEAR,
        place: port ? name('port', port) : name('zone', zone),
        weather: weather.find((it) => it.zone === zone)?.kind ?? 'fair',
        windward: windwardOf(context),
        rounds: mostRounds,
        fleets: [fleet('british'), fleet('allied')],
        allows: {
          ships: ['afloat', 'sunk', 'captured'],
          admirals: ['unhurt', 'killed', 'captured'],
          fleets: ['stood', 'withdrew', 'fled'],
          draw: true,
        },
      };
    },
    settleHere: (game) => game.next({ kind: 'signals' }),
    carryOut(game, report) {
      readBothSecrets(game);
      for (const side of SIDES) {
        const { ending } = must(report.fleets.find((it) => it.side === side));
        game.edit('battle', 'lines', side).left = ending === 'stood' ? null : ending;
        meetShipsFates(game, side, report);
      }
      const statuses = statusesOf(game, true);
      const victor = victorOf(statuses);
      game.edit('battle').statuses = statuses;
      game.emit({ type: 'battleEnded', rule: '18.4', victor, rounds: 0, elsewhere: true });
      meetAdmiralsFates(game, report);
      if (victor) applyVictory(game, victor);
      game.next({ kind: 'reform' });
    },
  }),
);
