// Who won, and what becomes of ships, convoys and admirals (§20.1 to §20.4, §20.7).

import { idsOf } from '@age-of-sail/core/authoring';
import { hasAbility } from '../admirals/command.js';
import { loseAdmiral } from '../admirals/replacement.js';
import { findBlock, isConvoy } from '../blocks/blocks.js';
import { clearEmptyFleets, releaseEscort, sink, strike, strikeOff } from '../blocks/losses.js';
import { isDamaged, wrecksOf } from '../blocks/ships.js';
import { drawSome } from '../draw.js';
import { admiralOf } from '../pack/lookup.js';
import type { Block } from '../pieces.js';
import { mastsOf } from '../search/intelligence.js';
import { enemyOf, type Side, type Status, sides } from '../terms.js';
import { type Context, type Game, procedure, readBoth } from '../types.js';
import { DECISIVE } from './firing.js';
import { readGrid } from './grid.js';
import { battleFleet, battleOf, engagedBlocks, GENERAL_WITHDRAWAL, isAllWrecked } from './lines.js';
import { hasBarges } from './opening.js';

const NELSON_TOUCH = 5;
const FATAL = 2;

type Statuses = Readonly<Record<Side, Status>>;

/** The worst that is true of a fleet, if anything is. Its prizes count as wrecks of its own (§20.1). */
function setbackOf(context: Context, side: Side): Status | null {
  const { left, tactic } = battleOf(context).lines[side];
  const fleet = battleFleet(context, side);
  if (isAllWrecked(fleet)) return 'allWrecked';
  if (left === 'fled') return 'fled';
  if (wrecksOf(fleet).length * 2 > mastsOf(fleet)) return 'majorityWrecked';
  if (left === 'brokeOff') return 'brokeOff';
  return left || tactic === GENERAL_WITHDRAWAL ? 'withdrew' : null;
}

function rollsFate(context: Context, statuses: Statuses, side: Side): boolean {
  const [own, other] = [statuses[side], statuses[enemyOf(side)]];
  if (own === 'allWrecked') return other !== 'allWrecked' || battleOf(context).round > 0;
  return own === 'fled' || (other !== 'fled' && other !== 'allWrecked');
}

/** Rolls for a fleet's crippled ships: wrecks are lost first, and the surplus wrecks damaged ships (§20.1). */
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
    label: 'the fate of crippled ships',
    rule: '20.1',
    modifiers: [{ reason: 'the Nelson Touch', value: hasTouch ? NELSON_TOUCH : 0 }],
  });
  const affected = Math.min(crippled.length, readGrid(game.pack, crippled.length, roll.total));
  game.emit({ type: 'fateRolled', rule: '20.1', side, status, crippled, roll, affected });
  const lost = drawSome(game, { label: 'a wreck that is lost', rule: '20.1' }, wrecks, affected);
  const taken = roll.total >= DECISIVE ? Math.floor(lost.length / 2) : 0;
  const captured = drawSome(game, { label: 'a wreck that is taken', rule: '20.1' }, lost, taken);
  const worse = drawSome(game, { label: 'a ship that is wrecked', rule: '20.1' }, damaged, affected - lost.length);
  sink(
    game,
    lost.filter((id) => !captured.includes(id)),
    '20.1',
  );
  if (captured.length > 0) {
    strikeOff(game, captured);
    game.emit({ type: 'shipsLost', rule: '20.1', ships: captured, fate: 'captured' });
    for (const ship of captured) game.next({ kind: 'prize', side: enemy, ship });
  }
  if (worse.length > 0) game.emit({ type: 'shipsHit', rule: '20.1', side, ships: strike(game, side, worse) });
}

/** Each admiral who fought rolls for his life. `fleet` is his own as it was before the fate of ships (§20.4). */
function rollAdmirals(game: Game, fleet: Block): void {
  const { hit, toll } = battleOf(game);
  const { unscathed, worst } = game.pack.fate.admirals;
  const modifiers = [
    { reason: 'ships unhit', value: fleet.ships.every(({ id }) => hit.includes(id)) ? 0 : unscathed },
    { reason: 'close fighting', value: Math.max(worst, toll) },
  ];
  for (const admiral of fleet.admirals) {
    const label = `the fate of ${admiralOf(game.pack, admiral).name}`;
    const roll = game.roll({ die: 'd6', count: 2, label, rule: '20.4', modifiers });
    game.emit({ type: 'admiralRolled', rule: '20.4', admiral, roll, success: roll.total > FATAL });
    if (roll.total <= FATAL) loseAdmiral(game, admiral, fleet.place, 'killed', '20.4');
  }
}

/** The loser's convoys scatter and his barges are destroyed (§20.2), and a French victory is remembered (§20.7). */
function reapVictory(game: Game, victor: Side): void {
  for (const block of engagedBlocks(game, enemyOf(victor)).filter(isConvoy)) releaseEscort(game, block, false, '20.2');
  if (victor === 'british' && hasBarges(game)) {
    game.edit().barges = 'destroyed';
    game.emit({ type: 'bargesChanged', rule: '20.2', barges: 'destroyed' });
  }
  const { admiral } = battleOf(game).lines[victor].commander;
  if (admiral && game.pack.admirals.rivals.includes(admiral)) game.edit('flag').victorious = admiral;
}

/** The reckoning. A battle that was denied, or escaped before a shot, has no victor and no fate. */
export const fate = procedure('fate', (game) => {
  const { round } = battleOf(game);
  const isDecided = round > 0 || sides.some((side) => isAllWrecked(battleFleet(game, side)));
  const [british, allied] = sides.map((side) => (isDecided ? setbackOf(game, side) : null));
  const statuses: Statuses = {
    british: british ?? (allied ? 'victorious' : 'draw'),
    allied: allied ?? (british ? 'victorious' : 'draw'),
  };
  const victor = sides.find((side) => statuses[side] === 'victorious') ?? null;
  game.emit({ type: 'battleEnded', rule: '18.4', victor, rounds: round });
  if (isDecided) {
    readBoth(game);
    game.edit('battle').statuses = statuses;
    const fleets = sides.flatMap((side) => engagedBlocks(game, side)).map((block) => ({ ...block }));
    for (const side of sides) if (rollsFate(game, statuses, side)) rollFate(game, statuses, side);
    const survivors = fleets.filter(({ side, id }) => findBlock(game.state, side, id)?.ships.length);
    clearEmptyFleets(game, 'captured', '20.4');
    if (round > 0) for (const fleet of survivors) rollAdmirals(game, fleet);
    if (victor) reapVictory(game, victor);
  }
  game.next({ kind: 'reform' });
});
