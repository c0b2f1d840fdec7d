// From the sighting to the first signals (§17.1 to §17.5).
import type { Roll } from '@age-of-sail/core';
import { sumBy, sumOf } from '@age-of-sail/core/authoring';
import { activationOf } from '../activation/activation.js';
import { todayOf } from '../administration/calendar.js';
import { commanderOf, hasAbility } from '../admirals/command.js';
import { blockOf, carriesTroops, isConvoy, joined, NOBODY } from '../blocks/blocks.js';
import { hexAt } from '../map/places.js';
import type { Commander, Company, Place } from '../pieces.js';
import { refusal } from '../refusals.js';
import { mastsOf } from '../search/intelligence.js';
import type { Battle } from '../state.js';
import { enemyOf, type Side, sides } from '../terms.js';
import { type Context, decision, type Game } from '../types.js';
import { bandOf } from './grid.js';
import { battleFleet, battleOf, engagedBlocks, FORM_LINE, isAllWrecked, windwardOf } from './lines.js';

type Fleets = Readonly<Record<Side, readonly string[]>>;

const companyOf = ({ state }: Context, fleets: Fleets, side: Side): Company =>
  fleets[side].map((id) => blockOf(state, side, id)).reduce<Company>(joined, NOBODY);

function commanderIn(context: Context, fleets: Fleets, side: Side): Commander {
  const { pack } = context;
  const plain = (it: Side): Commander => commanderOf(pack, it, companyOf(context, fleets, it));
  const commander = plain(side);
  // §8.6: Villeneuve loses heart before Nelson.
  const despairs = hasAbility(pack, commander, 'fatalistic') && hasAbility(pack, plain(enemyOf(side)), 'nelsonTouch');
  return despairs ? { ...commander, command: pack.admirals.fatalisticCommand } : commander;
}

/** Whether the Allied fleet is covering the invasion barges (§22.4). */
export const hasBarges = (context: Context): boolean =>
  context.state.barges === 'channel' && battleOf(context).hex === context.pack.sites.channel.hex;

function rollGauge(game: Game, side: Side): Roll {
  const isHampered = engagedBlocks(game, enemyOf(side)).some(isConvoy) || (side === 'british' && hasBarges(game));
  const modifiers = [
    { reason: 'Seamanship', value: battleOf(game).lines[side].commander.seamanship },
    { reason: 'enemy convoy', value: Number(isHampered) },
  ];
  return game.roll({
    die: 'd6',
    label: `the ${side === 'british' ? 'British' : 'Allied'} weather gauge`,
    rule: '17.3',
    modifiers,
  });
}

/** Forms the battle fleets, shows their pennants and sizes, and rolls for the weather gauge. */
export function beginBattle(game: Game, place: Place, fleets: Fleets): void {
  const { side: active } = activationOf(game);
  const line = (side: Side): Battle['lines'][Side] => ({
    blocks: fleets[side],
    commander: commanderIn(game, fleets, side),
    size: bandOf(game.pack, mastsOf(companyOf(game, fleets, side))),
    shaken: false,
    dayShift: 0,
    tactic: FORM_LINE,
    sail: 'easy',
    left: null,
  });
  const hex = hexAt(game, place).id;
  const lines = { british: line('british'), allied: line('allied') };
  const port = place.kind === 'zone' ? place.port : null;
  const opening = { gaugeDice: [], windward: null, mostRounds: 0, round: 0, combat: null };
  game.edit().battle = { hex, port, active, ...opening, lines, hit: [], toll: 0, statuses: null };

  const helpless = sides.filter((side) => {
    const { commander, size: ships } = lines[side];
    const allWrecked = isAllWrecked(battleFleet(game, side));
    game.emit({ type: 'engaged', rule: '17.1', side, hex, commander, ships, allWrecked });
    return allWrecked;
  });
  if (helpless.length > 0) {
    game.next({ kind: 'fate' });
    return;
  }
  const [british, allied] = [rollGauge(game, 'british'), rollGauge(game, 'allied')];
  const winner = allied.total > british.total ? 'allied' : 'british';
  game.edit('battle').gaugeDice = [...british.dice, ...allied.dice];
  game.emit({ type: 'gaugeRolled', rule: '17.3', british, allied, winner });
  game.next({ kind: 'gauge', side: winner });
}

/** Whether the side has an inactive Transport or Expedition Inshore (§19.0). */
const liesAtAnchor = (context: Context, side: Side): boolean =>
  side !== battleOf(context).active &&
  engagedBlocks(context, side).some(
    (it) => carriesTroops(it) && it.place.kind === 'zone' && it.place.station === 'inshore',
  );

/** The winner of the roll takes the windward or the leeward side (§17.3, §19.0). */
export const gauge = decision('gauge', {
  takes: ['takeGauge'],
  ask: (_context, { side }) => ({
    player: side,
    kind: 'gauge',
    rule: '17.3',
    prompt: 'Take the windward or the leeward side.',
  }),
  offers: (context, _frame, player) => [
    { type: 'takeGauge', player, windward: true, catchAtAnchor: false },
    ...(liesAtAnchor(context, enemyOf(player))
      ? [{ type: 'takeGauge', player, windward: true, catchAtAnchor: true } as const]
      : []),
    { type: 'takeGauge', player, windward: false, catchAtAnchor: false },
  ],
  refuse: () => refusal('NOT_AT_ANCHOR'),
  answer(game, { side }, action) {
    const windward = action.windward ? side : enemyOf(side);
    const atAnchor = action.windward ? action.catchAtAnchor : liesAtAnchor(game, side);
    game.edit('battle').windward = windward;
    if (atAnchor) game.edit('battle', 'lines', enemyOf(windward)).sail = 'anchor';
    game.emit({ type: 'gaugeTaken', rule: atAnchor ? '19.0' : '17.3', windward, atAnchor });
    game.next({ kind: 'offerBattle' });
  },
});

/** Notes that a fleet has left the battle. */
export function disengage(game: Game, side: Side, how: NonNullable<Battle['lines'][Side]['left']>): void {
  game.edit('battle', 'lines', side).left = how;
  game.emit({ type: 'disengaged', rule: how === 'denied' ? '17.4' : '18.4', side, how });
}

/** The windward fleet may deny battle (§17.4). */
export const offerBattle = decision('offerBattle', {
  takes: ['engage', 'deny'],
  ask: (context) => ({
    player: windwardOf(context),
    kind: 'offerBattle',
    rule: '17.4',
    prompt: 'Engage, or deny battle?',
  }),
  offers: (_context, _frame, player) => [
    { type: 'engage', player },
    { type: 'deny', player },
  ],
  answer(game, _frame, { type, player }) {
    if (type === 'deny') disengage(game, player, 'denied');
    game.next(type === 'deny' ? { kind: 'fate' } : { kind: 'day', side: player });
  },
});

function measureDay(game: Game): void {
  const { gaugeDice: dice, lines } = battleOf(game);
  const { upTo, seasons } = game.pack.day;
  const { season } = todayOf(game);
  const windward = windwardOf(game);
  const modifiers = [
    { reason: 'windward admiral', value: lines[windward].dayShift },
    { reason: 'leeward admiral', value: lines[enemyOf(windward)].dayShift },
    { reason: season, value: seasons[season] },
  ].filter(({ value }) => value !== 0);
  const total = sumBy(dice, (die) => die) + sumOf(modifiers);
  const rounds = 1 + upTo.filter((highest) => total > highest).length;
  game.edit('battle').mostRounds = rounds;
  game.emit({ type: 'dayMeasured', rule: '17.5', roll: { die: 'd6', dice, modifiers, total }, rounds });
  game.next({ kind: 'signals' });
}

function shiftDay(game: Game, side: Side, by: number): void {
  game.edit('battle', 'lines', side).dayShift = by;
  if (side === windwardOf(game)) game.next({ kind: 'day', side: enemyOf(side) });
  else measureDay(game);
}

const seamanshipOf = (context: Context, side: Side): number => battleOf(context).lines[side].commander.seamanship;

/** Windward and then leeward may lengthen or shorten the day by his Seamanship (§17.5). */
export const day = decision('day', {
  takes: ['adjustDay'],
  ask: (context, { side }) =>
    seamanshipOf(context, side) > 0
      ? { player: side, kind: 'day', rule: '17.5', prompt: 'Lengthen or shorten the day?' }
      : null,
  offers(context, _frame, player) {
    const seamanship = seamanshipOf(context, player);
    return [seamanship, 0, -seamanship].map((by) => ({ type: 'adjustDay', player, by }));
  },
  refuse: () => refusal('BAD_ADJUSTMENT'),
  answer: (game, { side }, { by }) => shiftDay(game, side, by),
  otherwise: (game, { side }) => shiftDay(game, side, 0),
});
