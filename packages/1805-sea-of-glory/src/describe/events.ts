import { capitalised, countOf, describeRoll as dice, listOf } from '@age-of-sail/core/authoring';
import { indexOf } from '../pack/lookup.js';
import type { Pack } from '../pack/schema.js';
import type { Ship } from '../pieces.js';
import type { Side } from '../terms.js';
import type { GameEvent } from '../types.js';
import type { View } from '../view-schema.js';
import { bandText, COMBAT, type Names, namesOf, PLAYER, reportText, SAIL, SIDE } from './names.js';

type Told = Exclude<GameEvent, { type: 'gameEnded' }>;
type Sentences = {
  readonly [Type in Told['type']]: (event: Extract<Told, { type: Type }>, names: Names, pack: Pack) => string;
};

const HAPPENINGS = {
  dutchNavy: 'Napoleon Strips the Dutch Navy',
  barham: 'Lord Barham',
  yellowJack: 'Yellow Jack',
  emperor: "The Emperor's Directive",
  spanishSurge: 'Spanish Manpower Surge',
  spies: 'Spy Networks',
  privateers: 'French Privateers',
  frenchSurge: 'French Manpower Surge',
  illness: 'Admiral Falls Ill',
  stCyr: 'St Cyr Threatens the Two Sicilies',
  seaFencibles: 'The Sea Fencibles',
  napoleonMarches: 'Napoleon Marches',
  spanishDraft: 'Spanish Manpower Draft',
  rosily: 'Rosily-Mesros',
} as const;
const BRANCHES = {
  newOrders: 'New Orders from the Emperor',
  intrigues: 'Bonaparte Intrigues',
  frenchSpies: 'French spies',
  britishSpies: 'British spies',
} as const;
const WEATHER = {
  squalls: 'Squalls blow',
  gale: 'A gale blows',
  storm: 'A storm blows',
  hurricane: 'A hurricane blows',
} as const;
const FATES = {
  sunk: 'Sunk',
  captured: 'Captured',
  prize: 'Condemned as prizes',
  removed: 'Removed from play',
} as const;
const WAYS = { port: 'the port', inshore: 'a station Inshore', loose: 'Loose Blockade', sea: 'the open sea' } as const;
const EXITS = {
  denied: 'deny battle',
  withdrew: 'withdraw',
  brokeOff: 'break off',
  fled: 'withdraw precipitously',
} as const;
const BARGES = { channel: 'put out into the Channel', destroyed: 'are destroyed', withdrawn: 'are given up' } as const;

const blockOf = (names: Names, side: Side, id: string | null): string =>
  id ? names.block(id) : `${side === 'allied' ? 'an' : 'a'} ${SIDE[side]} block`;
const verdict = (success: boolean): string => (success ? 'succeeds' : 'fails');
const states = (names: Names, ships: readonly Ship[]): string =>
  listOf(ships.map(({ id, condition }) => names.ship(id) + (condition === 'sound' ? '' : ` (${condition})`)));

function chitText(pack: Pack, id: string): string {
  const chit = indexOf(pack).chits.get(id);
  if (chit?.kind === 'wind') return `a wind, ${indexOf(pack).winds.get(chit.wind)?.title}`;
  if (chit?.kind === 'bonus') return `the ${SIDE[chit.side]} bonus move of ${chit.hexes} hexes`;
  return chit?.kind ?? id;
}

const SENTENCES: Sentences = {
  turnBegan: ({ date }, names) => `${names.date(date)} begins`,
  outfitted: ({ manned, repaired }, names) =>
    `The dockyards man ${names.ships(manned)} and repair ${names.ships(repaired)}`,
  convoyPrepared: ({ block, step, ready }, names) =>
    `${names.block(block)} ${ready ? 'is ready' : `advances to space ${step}`}`,
  frigateReturned: ({ port }, names) => `A frigate returns to ${port ? names.port(port) : 'port'}`,
  reinforced: ({ side, ships, admirals }, names) => `${PLAYER[side]} are joined by ${names.crew(ships, admirals)}`,
  tracksAdvanced: () => 'The blocks on the Atlantic tracks advance',
  arrivalRolled: ({ side, roll, success }, names) =>
    `${blockOf(names, side, null)} rolls ${dice(roll)} and ${success ? 'arrives early' : 'stays on its track'}`,
  feverRolled: ({ roll, ended }) => `The fever ${ended ? 'ends' : 'goes on'} with a roll of ${dice(roll)}`,
  orderDrawn: ({ order, due }, names) =>
    `${order ? names.order(order) : 'An Admiralty event'} falls due in ${names.date(due)}`,
  orderShown: ({ order }, names) => `The Admiralty event is ${names.order(order)}`,
  orderSettled: ({ order, success }, names) =>
    `${names.order(order)} ${success ? 'is fulfilled' : 'goes against Britain'}`,
  orderRolled: ({ port, roll, success }, names) =>
    `The attempt on ${names.port(port)} rolls ${dice(roll)} and ${verdict(success)}`,
  tensionRose: ({ tension }, _names, pack) =>
    `Relations with the United States are now: ${pack.admiralty.tension[tension]}`,
  provisionsDrawn: ({ maySortie, mayNot }) => `The Allies draw ${maySortie} May Sortie and ${mayNot} May Not Sortie`,
  provisionsPlaced: ({ ports }, names) => `Provisions chits go to ${listOf(ports.map(names.port)) || 'no port'}`,
  provisionsShown: ({ port, maySortie }, names) =>
    `The chit at ${names.port(port)} is May ${maySortie ? '' : 'Not '}Sortie`,
  chitDrawn: ({ chit }, _names, pack) => `The chit drawn is ${chitText(pack, chit)}`,
  initiativePassed: ({ side }) => `${PLAYER[side]} take the initiative`,
  weatherRolled: ({ zones, roll, weather }, names) =>
    roll && weather
      ? `${WEATHER[weather]} over ${listOf(zones.map(names.zone))}, severity ${dice(roll)}`
      : 'The weather passes elsewhere',
  shipsHit: ({ side, ships }, names) => `${PLAYER[side]} take hits on ${states(names, ships)}`,
  shipsLost: ({ ships, fate }, names) => `${FATES[fate]}: ${names.ships(ships)}`,
  frigateLost: ({ returns }, names) => `A frigate is lost ${returns ? `until ${names.date(returns)}` : 'for good'}`,
  convoyLeft: ({ block, success }, names) => `${names.block(block)} ${success ? 'completes its voyage' : 'is lost'}`,
  moved: ({ side, block, from, to }, names) =>
    `${blockOf(names, side, block)} moves from ${names.place(from)} to ${names.place(to)}`,
  declared: ({ side, port, to }, names) => `${blockOf(names, side, null)} at ${names.port(port)} makes for ${WAYS[to]}`,
  blockAdded: ({ side, block, place }, names) => `${blockOf(names, side, block)} appears at ${names.place(place)}`,
  blockRemoved: ({ side, block, place }, names) =>
    `${blockOf(names, side, block)} is removed from ${names.place(place)}`,
  shipsSent: ({ port, ships, admirals }, names) => `Sent to ${names.port(port)}: ${names.crew(ships, admirals)}`,
  courseSet: ({ block, destination }, names) => `${names.block(block)} is bound for ${names.port(destination)}`,
  mastsCounted: ({ place, report, ordinary }, names) =>
    `The count at ${names.place(place)} is ${reportText(report)}${ordinary ? `, with ${bandText(ordinary)} In Ordinary` : ''}`,
  searched: ({ side, block, place, roll, success }, names) =>
    `${blockOf(names, side, block)} searches from ${names.place(place)} with ${dice(roll)}: ${success ? 'spotted' : 'no contact'}`,
  fogLifted: ({ place, count }, names) =>
    `The search clears ${countOf(count, 'Fog of War block')} from ${names.place(place)}`,
  sighted: ({ side, place, report }, names) => `${PLAYER[side]} have ${reportText(report)} at ${names.place(place)}`,
  happened: ({ happening, roll, applies }) =>
    `The event${roll ? ` for a roll of ${roll.total}` : ''} is ${HAPPENINGS[happening]}${applies ? '' : ', with no effect'}`,
  branchRolled: ({ roll, branch }) => `A roll of ${dice(roll)} brings ${BRANCHES[branch]}`,
  manpowerChanged: ({ nation, level }) => `${nation} manpower is now ${level}`,
  spied({ side, place, ships, ordinary }, names) {
    const manned = ships ? `: ${names.ships(ships)}` : '';
    const laidUp = ordinary?.length ? `, and In Ordinary ${names.ships(ordinary)}` : '';
    return `${SIDE[side]} spies report on ${names.place(place)}${manned}${laidUp}`;
  },
  admiralReplaced: ({ admiral, by }, names) => `${names.admiral(by)} replaces ${names.admiral(admiral)}`,
  admiralLost: ({ admiral, fate }, names) => `${names.admiral(admiral)} is ${fate}`,
  engaged({ side, hex, commander: { admiral, nation, seamanship, command }, ships, allWrecked }, names) {
    const fleet = bandText(ships) + (allWrecked ? ', all wrecked,' : '');
    const flag = admiral ? names.admiral(admiral) : `a ${capitalised(nation)} admiral`;
    return `${PLAYER[side]} have ${fleet} ${names.waters(hex)}, under ${flag} (Seamanship ${seamanship}, Command ${command})`;
  },
  gaugeRolled: ({ british, allied, winner }) =>
    `${PLAYER[winner]} win the weather gauge (British ${dice(british)}; Allied ${dice(allied)})`,
  gaugeTaken: ({ windward, atAnchor }) =>
    `${PLAYER[windward]} are to windward${atAnchor ? ', with the enemy at anchor' : ''}`,
  dayMeasured: ({ roll, rounds }) => `The day allows ${countOf(rounds, 'round')} (${dice(roll)})`,
  commandRolled: ({ side, roll, command, success, tactic, sail }, names) =>
    `The ${SIDE[side]} signal ${verdict(success)} (${dice(roll)} against Command ${command}): ${names.tactic(tactic)}, ${SAIL[sail]}`,
  lineFormed: ({ side, ships }, names) => `The ${SIDE[side]} line is ${states(names, ships)}`,
  combatJoined: ({ round, combat }) => `Round ${round} is ${COMBAT[combat]}`,
  fired: ({ side, firepower, roll, points }) =>
    `${PLAYER[side]} fire with ${firepower} and roll ${dice(roll)}, for ${countOf(points, 'damage point')}`,
  disengaged: ({ side, how }) => `${PLAYER[side]} ${EXITS[how]}`,
  battleEnded({ victor, rounds }) {
    if (rounds === 0)
      return victor ? `The ${SIDE[victor]} fleet wins without a shot` : 'The fleets part without a shot';
    return `The battle ends after ${countOf(rounds, 'round')} ${victor ? `in victory for the ${SIDE[victor]} fleet` : 'with no victor'}`;
  },
  fateRolled: ({ side, crippled, roll, affected }) =>
    `${PLAYER[side]} roll ${dice(roll)} for the fate of ${countOf(crippled.length, 'crippled ship')}, which strikes ${affected}`,
  admiralRolled: ({ admiral, roll, success }, names) =>
    `${names.admiral(admiral)} rolls ${dice(roll)} and ${success ? 'survives' : 'falls'}`,
  raidRolled: ({ site, roll, success }, names) =>
    `A raid on ${names.port(site)} rolls ${dice(roll)}${success === null ? '' : ` and ${verdict(success)}`}`,
  raidShown: ({ site, success }, names) =>
    `The marker at ${names.port(site)} shows ${success ? 'a successful raid' : 'no raid'}`,
  invasionRolled: ({ side, site, roll, success }, names) =>
    `The ${SIDE[side]} invasion of ${names.port(site)} rolls ${dice(roll)} and ${verdict(success)}`,
  portTaken: ({ port, side }, names) => `${PLAYER[side]} take control of ${names.port(port)}`,
  levyRolled: ({ roll }) => `Britain rolls ${dice(roll)}, and must send that many ships to India`,
  crossingRolled: ({ roll, success }) => `The Channel crossing rolls ${dice(roll)} and ${verdict(success)}`,
  bargesChanged: ({ barges }) => `The invasion barges ${BARGES[barges]}`,
  objectiveTaken: ({ area, chit, points }, names) =>
    `The Allies take the ${capitalised(chit)} objective for ${names.area(area)}${points === null ? '' : `, worth ${points}`}`,
  directiveDrawn: ({ area }, names) => `The Emperor directs an attack on ${names.area(area)}`,
  directiveShown: ({ area, scored }, names) =>
    `The Emperor's Directive for ${names.area(area)} is ${scored ? 'scored' : 'betrayed'}`,
  goalReached: ({ goal }, names) => `The Allies bring their combined fleet to ${names.port(goal)}`,
};

/** An event in one sentence. */
export function describeEvent(_view: View, event: Told, pack: Pack): string {
  const sentence = SENTENCES[event.type] as (event: Told, names: Names, pack: Pack) => string;
  return `${capitalised(sentence(event, namesOf(pack), pack))}.`;
}
