// From the end of a game of Flying Colors to the referee's report.
import { type BattleFleet, type BattleReport, type BattleShip, InvalidDataError } from '@age-of-sail/core';
import { idsOf, isLost, must, sameJson, sumBy } from '@age-of-sail/core/authoring';
import type { Ship, View } from '@age-of-sail/flying-colors';
import { DISMASTED, damageAtEnd } from './damage.js';
import { flagOfficers } from './scenario.js';
import { type Terms, turnsOf } from './terms.js';

/** A game of Flying Colors: its state, or anybody's view of it. */
export type BattleSeen = Pick<View, 'game' | 'turn' | 'outcome' | 'sides' | 'ships' | 'commanders'>;

type Ending = BattleReport['fleets'][number]['ending'];
type ShipLine = BattleReport['ships'][number];
type AdmiralLine = BattleReport['admirals'][number];

/** Throws unless the game is the one that the order of battle gives. */
export function checkBattle({ order }: Terms, battle: BattleSeen): void {
  const manned = order.fleets.flatMap(({ ships }) => ships.filter(({ prize }) => !prize));
  const isSame =
    battle?.game === 'flying-colors' &&
    sameJson(idsOf(manned).sort(), idsOf(battle.ships).sort()) &&
    order.fleets.every(
      (fleet) => battle.commanders.filter(({ side }) => side === fleet.player).length === flagOfficers(fleet).length,
    );
  if (isSame) return;
  throw new InvalidDataError({ path: 'battle', message: 'is not a game of Flying Colors with this order of battle' });
}

/** The fleet that has had the worse of it. With points even, it is the one with fewer guns. */
function loserOf({ order: { fleets } }: Terms, { outcome, sides }: BattleSeen): BattleFleet {
  const winner = sides.find(({ seat }) => seat === outcome?.winner)?.id;
  if (winner) return must(fleets.find(({ player }) => player !== winner));
  const [first, second] = fleets.map(({ ships }) => sumBy(ships, ({ guns, prize }) => (prize ? 0 : guns)));
  return fleets[must(first) < must(second) ? 0 : 1];
}

/** A fleet that breaks or gives up has fled. One that only loses on points stands, if the campaign has drawn battles. */
function endingOf(terms: Terms, battle: BattleSeen, fleet: BattleFleet): Ending {
  const { allows } = terms.order;
  const isLoser = loserOf(terms, battle) === fleet;
  const hasBroken = must(battle.sides.find(({ id }) => id === fleet.player)).broken.length > 0;
  const isCutShort = battle.turn < turnsOf(terms) || battle.outcome?.id === 'outcome.conceded';
  if (hasBroken || (isLoser && isCutShort)) return allows.fleets.includes('fled') ? 'fled' : 'withdrew';
  return isLoser && !allows.draw ? 'withdrew' : 'stood';
}

/** How the two fleets ended, as one of them sees it. */
interface Endings {
  readonly own: Ending;
  readonly enemy: Ending;
}

function lineOn(
  terms: Terms,
  ship: BattleShip,
  { status, captured, struck, ...hits }: Ship,
  endings: Endings,
): ShipLine {
  const { ships: allowed } = terms.order.allows;
  const lost = (isTaken: boolean): ShipLine => ({
    ship: ship.id,
    fate: isTaken && allowed.includes('captured') ? 'captured' : 'sunk',
    damage: null,
  });
  if (status === 'sunk' || status === 'awash') return lost(false);
  // A fleet that flees casts off its prizes.
  if (captured && !(endings.enemy === 'fled' && endings.own === 'stood')) return lost(true);
  // A ship that has struck, but has not been boarded, belongs to whoever is left on the scene: first to her own side.
  const isLeftBehind = endings.own !== 'stood' && hits.riggingHits >= terms.campaign.escapesBelow;
  if (struck && isLeftBehind) return lost(endings.enemy === 'stood');
  const damage = struck || captured ? ship.mostDamage : damageAtEnd(terms, ship, hits, endings.own !== 'stood');
  if (damage > ship.mostDamage) return lost(false);
  const isOutOfLine = status === 'left' || hits.riggingHits >= DISMASTED;
  return { ship: ship.id, fate: isOutOfLine && allowed.includes('disabled') ? 'disabled' : 'afloat', damage };
}

/** Prizes are not in the battle. A fleet that flees, or has no ship left, casts them off to an enemy who stands. */
function shipLines(terms: Terms, battle: BattleSeen, fleet: BattleFleet, endings: Endings): ShipLine[] {
  const lines = fleet.ships.map((ship) =>
    ship.prize ? null : lineOn(terms, ship, must(battle.ships.find(({ id }) => id === ship.id)), endings),
  );
  const isGone = lines.every((line) => !line || isLost(line.fate));
  const fate = endings.enemy === 'stood' ? 'captured' : 'sunk';
  return fleet.ships.map(
    ({ id: ship, damage }, index) =>
      lines[index] ??
      (isGone || endings.own === 'fled' ? { ship, fate, damage: null } : { ship, fate: 'afloat', damage }),
  );
}

function admiralLines(
  { order, campaign }: Terms,
  battle: BattleSeen,
  fleet: BattleFleet,
  ships: readonly ShipLine[],
): AdmiralLine[] {
  const commanders = battle.commanders.filter(({ side }) => side === fleet.player);
  const officers = flagOfficers(fleet);
  const losses = ships.filter(({ fate }) => isLost(fate)).length;
  return fleet.admirals.map((admiral) => {
    const { ship: flagship, lost, wounded } = must(commanders[officers.indexOf(admiral)]);
    const { captured, retaken } = must(battle.ships.find(({ id }) => id === flagship));
    const line = (fate: AdmiralLine['fate']): AdmiralLine => ({ admiral: admiral.id, fate });
    if (losses < campaign.admiralsAtRiskFrom * ships.length) return line('unhurt');
    // A position does not say how a commander was lost, so one whose ship was taken is given the benefit of the doubt.
    if (lost && !captured && !retaken) {
      return line(wounded && order.allows.admirals.includes(campaign.fallen) ? campaign.fallen : 'killed');
    }
    const isTaken = lost || ships.some(({ ship, fate }) => ship === flagship && fate === 'captured');
    // An admiral with no flagship in the campaign is lost with the last ship of his fleet.
    const isStranded = admiral.ship === null && ships.every(({ fate }) => isLost(fate));
    return line((isTaken && losses > 0) || isStranded ? 'captured' : 'unhurt');
  });
}

/** The report of a battle that is over. */
export function reportOf(terms: Terms, battle: BattleSeen): BattleReport {
  checkBattle(terms, battle);
  if (!battle.outcome) throw new InvalidDataError({ path: 'battle', message: 'is not over' });
  const endings = terms.order.fleets.map((fleet) => endingOf(terms, battle, fleet));
  const parts = terms.order.fleets.map((fleet, index) => {
    const [own, enemy] = [must(endings[index]), must(endings[1 - index])];
    const ships = shipLines(terms, battle, fleet, { own, enemy });
    return { ships, admirals: admiralLines(terms, battle, fleet, ships), fleet: { side: fleet.side, ending: own } };
  });
  return {
    ships: parts.flatMap(({ ships }) => ships),
    admirals: parts.flatMap(({ admirals }) => admirals),
    fleets: parts.map(({ fleet }) => fleet),
  };
}
