import { capitalised, countOf, describeRoll, listOf } from '@age-of-sail/core/authoring';
import { SIDES } from '../nations.js';
import type { Pack } from '../pack/schema.js';
import type { GameEvent, View } from '../types.js';
import { flaggedShip, markerName, namesIn, TITLES } from './names.js';

type Event<Type> = Extract<GameEvent, { type: Type }>;
type Names = ReturnType<typeof namesIn>;

const WEATHER = { fair: 'it may sail', foul: 'it stays in port', storm: 'a storm keeps it in port' } as const;
const FATES = {
  unhurt: 'is unhurt',
  injured: 'is injured',
  killed: 'is killed',
  paroled: 'is taken and paroled',
} as const;

function describeScore({ side, points, reason, area, ship }: Event<'scored'>, names: Names): string {
  const causes = {
    area: `controlling ${names.area(area ?? '')}`,
    sinking: `sinking ${names.ship(ship ?? '')}`,
    loss: `the loss of ${names.ship(ship ?? '')}`,
    prize: `the capture of ${names.ship(ship ?? '')}`,
    commerce: `raiding commerce in ${names.area(area ?? '')}`,
    alliance: 'the northern alliance',
    bid: "the opponent's bid",
    handicap: 'the handicap',
  };
  return `${TITLES[side]} ${points < 0 ? 'loses' : 'gains'} ${countOf(Math.abs(points), 'point')} for ${causes[reason]}.`;
}

function describeAttack({ side, port, attack, defense, captured, owner }: Event<'portAttacked'>, names: Names): string {
  const result =
    owner === 'destroyed' ? 'it is taken and destroyed' : captured ? `it passes to ${TITLES[owner]}` : 'it holds';
  return `${TITLES[side]} attacks ${names.port(port)} (${describeRoll(attack)}, against ${describeRoll(defense)}): ${result}.`;
}

function describeBattle({ winner, area, rule }: Event<'battleEnded'>, names: Names): string {
  const victor = winner ? TITLES[winner] : 'Neither side';
  if (rule === '7.6') return `${victor} wins the battle in ${names.area(area)}.`;
  return `${victor} keeps ${names.area(area)} without a fight, as ${rule === '7.2' ? 'the enemy withdraws' : 'a marker is empty'}.`;
}

/** An event in one sentence. */
export function describeEvent(_view: View, event: Exclude<GameEvent, { type: 'gameEnded' }>, pack: Pack): string {
  const names = { ...namesIn(pack), ship: flaggedShip(pack) };
  const { area, port, ship, leader } = names;
  const rolled = 'roll' in event && event.roll ? ` (${describeRoll(event.roll)})` : '';
  const marker = 'token' in event ? markerName(event) : '';
  switch (event.type) {
    case 'bidsRevealed': {
      const bids = SIDES.map(
        (seat) => `the ${seat} seat bids ${event.bids[seat].points} for ${TITLES[event.bids[seat].side]}`,
      );
      return `${capitalised(listOf(bids))}.`;
    }
    case 'coinTossed':
      return `The ${event.winner} seat wins the toss.`;
    case 'sidesTaken':
      return `The ${event.seats.england} seat plays England, and the ${event.seats.europe} seat plays Europe.`;
    case 'warBegan':
      return `${event.title} begins.`;
    case 'yearBegan':
      return `The year ${event.year} begins.`;
    case 'peaceRolled':
      return `${event.peace ? 'The Peace of Amiens is signed' : 'The war goes on'}${rolled}.`;
    case 'nationEntered':
      return `${TITLES[event.nation]} enters the war.`;
    case 'portChanged':
      return `${port(event.port)} ${event.owner === 'neutral' ? 'becomes' : 'passes to'} ${TITLES[event.owner]}.`;
    case 'leaderReturned':
      return `${leader(event.leader)} returns to duty.`;
    case 'leadersPurged':
      return `The Revolution removes ${countOf(event.count, 'leader')} from the French pool${rolled}.`;
    case 'leaderRestored':
      return 'A purged leader returns to the French pool.';
    case 'allianceRolled':
      return `The northern powers ${event.formed ? 'ally against England' : 'stay quiet'}${rolled}.`;
    case 'russiansChecked':
      return `The Russians ${event.stay ? 'stay another year' : 'go home'}${rolled}.`;
    case 'demobilized':
      return `${TITLES[event.nation]} demobilizes ${countOf(event.ships, 'ship')} and ${countOf(event.leaders, 'leader')}.`;
    case 'forcesDrawn':
      return `${TITLES[event.nation]} draws ${countOf(event.ships, 'ship')}${rolled} and ${countOf(event.leaders, 'leader')}.`;
    case 'prizeCommissioned':
      return `${TITLES[event.nation]} commissions ${event.ship === null ? 'a ship' : ship(event.ship)} in place of a prize.`;
    case 'reorganized':
      return 'Both sides have formed their squadrons.';
    case 'squadronPlaced':
      return `${marker} is placed at ${port(event.port)}.`;
    case 'frigatePlaced':
      return `${TITLES[event.side]} sends a frigate to ${area(event.area)}.`;
    case 'passed':
      return `${TITLES[event.side]} passes.`;
    case 'weatherRolled':
      return `${marker} tries the weather at ${port(event.port)}${rolled}: ${WEATHER[event.weather]}.`;
    case 'stormRolled':
    case 'damageRolled':
      return `${ship(event.ship)} takes ${event.damage || 'no'} damage${rolled}.`;
    case 'sailed':
      return `${marker} sails from ${port(event.port)} into ${area(event.area)}.`;
    case 'moved':
      return `${marker} moves to ${area(event.area)}.`;
    case 'stopped':
      return `${marker} ends its move in ${area(event.area)}.`;
    case 'enteredPort':
      return `${marker} enters ${port(event.port)}.`;
    case 'combined':
      return `${marker} combines with marker ${event.into} in ${area(event.area)}.`;
    case 'disbanded':
      return `${marker} finds no room, and its ships join the reserve at ${port(event.port)}.`;
    case 'searchChosen':
      return `In ${area(event.area)}, England picks ${event.choices.england} and Europe picks ${event.choices.europe}.`;
    case 'searchRolled':
      return `${TITLES[event.side]} rolls for the search${rolled}.`;
    case 'searchEnded':
      return `The squadrons ${event.result === 'fight' ? 'find' : 'miss'} each other in ${area(event.area)}.`;
    case 'decoyRevealed':
      return `${marker} in ${area(event.area)} is empty, and is removed.`;
    case 'joinRolled':
      return `${marker} ${event.joined ? 'joins' : 'fails to join'} the battle in ${area(event.area)}${rolled}.`;
    case 'wentOnStation':
      return `${marker} goes on station in ${area(event.area)}.`;
    case 'voyageMarked':
      return `${marker} now has ${countOf(event.voyages, 'Long Voyage marker')}.`;
    case 'wearRolled':
      return `${marker} rolls for wear and tear${rolled}.`;
    case 'gaugeRolled':
      return `${TITLES[event.side]} rolls for the weather gauge${rolled}.`;
    case 'gaugeWon':
      return `${TITLES[event.side]} has the weather gauge in ${area(event.area)}${event.enemy ? `, and sees ${countOf(event.enemy.length, 'enemy ship')}` : ''}.`;
    case 'withdrew':
      return `${marker} withdraws to ${event.port === null ? area(event.area ?? '') : port(event.port)}.`;
    case 'linesFormed':
      return `Round ${event.round} in ${area(event.area)}: ${countOf(event.lines.england.length, 'English ship')} against ${event.lines.europe.length}.`;
    case 'fired':
      return `${ship(event.ship)} fires on ${ship(event.target)} (${event.roll.dice.join(', ') || 'no dice'}): ${countOf(event.hits, 'hit')}${event.disabling > 0 ? ', and a disabling shot' : ''}.`;
    case 'hitsCounted':
      return `${TITLES[event.side]}, with strength ${event.strength}, scores ${countOf(event.hits, 'hit')}.`;
    case 'boardingRolled':
      return `${ship(event.ship)} ${event.captured ? 'is boarded and taken' : 'is not taken'}${rolled}.`;
    case 'shipDisabled':
      return `${ship(event.ship)} is disabled, and leaves the line.`;
    case 'shipSunk':
      return `${ship(event.ship)} is sunk.`;
    case 'leaderRolled':
      return `${leader(event.leader)} ${FATES[event.fate]}${rolled}.`;
    case 'disengaged':
      return `${marker} has no undamaged ship left, and disengages.`;
    case 'retreated':
      return `${ship(event.ship)} falls back to ${port(event.port)}.`;
    case 'battleEnded':
      return describeBattle(event, names);
    case 'leaderRested':
      return `${leader(event.leader)} rests on his victory until ${event.returns}.`;
    case 'controlJudged':
      return `Europe controls ${listOf(event.areas.map(area)) || 'no area'}.`;
    case 'portAttacked':
      return describeAttack(event, names);
    case 'leaderCaptured':
      return `${leader(event.leader)} is captured, and is away until ${event.returns}.`;
    case 'scored':
      return describeScore(event, names);
    case 'sinkingRolled':
      return `${ship(event.ship)} ${event.permanent ? 'is lost for the war' : 'returns to her pool'}${rolled}.`;
    case 'shipReturned':
      return `${event.ship === null ? `A ship of ${TITLES[event.nation]}` : ship(event.ship)} moves to ${port(event.port)}.`;
    case 'repaired':
      return `${port(event.port)} repairs ${countOf(event.points, 'point')} of damage to ${ship(event.ship)}.`;
  }
}
