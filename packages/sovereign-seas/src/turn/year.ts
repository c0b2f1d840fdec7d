import { returnToPools } from '../forces/demobilize.js';
import { countersOf, drawFrom, leaderPool } from '../forces/pools.js';
import { checkRussians } from '../forces/russians.js';
import { SIDES, sideOfNation } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import { earlyVictory, finalResult } from '../scoring/victory.js';
import { isSetUp, rollDice } from '../table.js';
import { type Play, procedure } from '../types.js';
import { nationsAtWar, openingOf } from './wars.js';

// Three dice purge eighteen leaders at most, and one returns each year.
const PURGES = { from: 1793, to: 1795, overBy: 1795 + 18 };

/** 10.3.2 */
function rollForPeace(game: Play): void {
  const { war, year, peaceYear } = game.state;
  if (!war.peace || peaceYear !== null || year < war.peace.from) return;
  const roll = rollDice(game, 1, '10.3.2', 'the Peace of Amiens');
  const peace = roll.total <= war.peace.onFirstRoll + year - war.peace.from;
  game.emit({ type: 'peaceRolled', rule: '10.3.2', roll, peace });
  if (peace) Object.assign(game.edit(), { peaceYear: year, control: [], besieged: [] });
}

function changeAllegiances(game: Play): void {
  const { war, year, active, spainEarly, ports } = game.state;
  const atWar = nationsAtWar(war, year, spainEarly);
  for (const nation of atWar)
    if (!active.includes(nation)) game.emit({ type: 'nationEntered', rule: `10.${war.number}.1`, nation });
  game.edit().active = atWar;
  const leaving = war.turnsNeutral;
  if (leaving && year >= leaving.year && ports[leaving.port] !== 'neutral' && ports[leaving.port] !== 'destroyed') {
    game.edit('ports')[leaving.port] = 'neutral';
    game.emit({ type: 'portChanged', rule: '10.3.4', port: leaving.port, owner: 'neutral' });
  }
}

/** Leaders come back from the turn track into play, not into the pool (7.4, 11.J). */
function recallLeaders(game: Play): void {
  const { absent, year } = game.state;
  game.edit().absent = absent.filter(({ returns }) => returns > year);
  for (const { leader } of absent.filter(({ returns }) => returns <= year)) {
    game.edit('forces', sideOfNation(componentsOf(game.pack).leader(leader).nation), 'ashore').push(leader);
    game.emit({ type: 'leaderReturned', rule: '7.4', leader });
  }
}

/** Prizes serve one year (11.L), and the Russians are pooled every year (11.O). */
function payOff(game: Play): void {
  const counters = countersOf(game.pack);
  const russian = (kind: 'ships' | 'leaders') =>
    game.state.options.russians ? counters[kind].russia.map(({ id }) => id) : [];
  for (const side of SIDES) {
    returnToPools(game, side, [...game.state.forces[side].extras, ...russian('ships')], russian('leaders'));
    Object.assign(game.edit('forces', side), { extras: [], sailed: [], beganNeutral: [] });
  }
}

/** 11.C */
function revolutionIn(game: Play, year: number): void {
  const { purged } = game.state;
  if (year >= PURGES.from && year <= PURGES.to) {
    const roll = rollDice(game, 1, '11.C', 'the Revolution');
    const victims = drawFrom(game, leaderPool(game, 'france'), roll.total, '11.C', 'a French leader to be purged');
    game.edit('purged').push(...victims);
    game.emit({ type: 'leadersPurged', rule: '11.C', roll, count: victims.length });
  } else if (year > PURGES.to && purged.length > 0) {
    const restored = game.draw({ label: 'a French leader to be restored', rule: '11.C' }, purged);
    game.edit().purged = purged.filter((id) => id !== restored);
    game.emit({ type: 'leaderRestored', rule: '11.C' });
  }
}

/** A war that starts after 1793 begins with the purges and returns of the years that it has missed. */
function revolution(game: Play): void {
  const { year } = game.state;
  const from = isSetUp(game.state) && year < PURGES.overBy ? PURGES.from : year;
  for (let due = from; due <= year; due++) revolutionIn(game, due);
}

/** 11.I */
function rollForAlliance(game: Play): void {
  const { war, year, allianceYear } = game.state;
  if (allianceYear !== null || year < war.northernAllianceFrom) return;
  const roll = rollDice(game, 1, '11.I', 'the northern alliance');
  if (roll.total === 6) game.edit().allianceYear = year;
  game.emit({ type: 'allianceRolled', rule: '11.I', roll, formed: roll.total === 6 });
}

/** All that happens at the start of a turn, before the four segments of the Forces Phase (4.A). */
export const beginYear = procedure('beginYear', (game) => {
  const { options, year } = game.state;
  game.emit({ type: 'yearBegan', rule: '4.0', year });
  rollForPeace(game);
  changeAllegiances(game);
  recallLeaders(game);
  payOff(game);
  if (options.revolution) revolution(game);
  if (options.northernAlliances) rollForAlliance(game);
  checkRussians(game);
  game.next({ kind: 'demobilize' });
});

/** Ends the game, or goes on to the next year or the next war (4.F). */
export const endYear = procedure('endYear', (game) => {
  const { war, year, laterWars, spainEarly, ports } = game.state;
  const [nextWar, ...rest] = laterWars;
  const isLast = year >= war.lastYear;
  const result = earlyVictory(game) ?? (isLast && !nextWar ? finalResult(game) : null);
  if (result) game.end(result);
  if (result || !game.nextTurn()) return;
  if (isLast && nextWar) {
    Object.assign(game.edit(), openingOf(game.pack, nextWar, spainEarly, ports), { laterWars: rest, phase: 'forces' });
    game.next({ kind: 'beginWar' });
  } else {
    Object.assign(game.edit(), { year: year + 1, phase: 'forces' });
    game.next({ kind: 'beginYear' });
  }
});
