import type { Roll } from '@age-of-sail/core';
import { defineRule, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blockOf, carriesTroops, isConvoy, joined, NOBODY } from '../../model/blocks.js';
import { portId } from '../../model/ids.js';
import { bandSchema, type Commander, type Company, commanderSchema, type Place } from '../../model/pieces.js';
import type { Battle } from '../../model/position.js';
import { mastsOf } from '../../model/ships.js';
import { enemyOf, FORM_LINE, hexSchema, SIDES, type Side, sideSchema } from '../../model/terms.js';
import { hexAt } from '../../pack/waters.js';
import { commanderOf, hasAbility } from '../admirals/command.js';
import { activationOf } from '../basics/active-blocks.js';
import { bandOf } from '../basics/grid.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { type Context, decision, eventExtras, type Game, modifier } from '../builders.js';
import {
  battleFleet,
  battleOf,
  checkBeforeFire,
  disengage,
  engagedBlocks,
  hasBarges,
  isAllWrecked,
  windwardOf,
} from './fleets.js';

const parts = defineRule({
  sections: ['17.3', '17.1', '17.2', '17.4', '19.0'],
  frames: {
    /** The winner of the roll takes the windward or the leeward side (17.3, 19.0). */
    gauge: {
      /** The winner of the roll. */
      side: sideSchema,
    },
    /** The windward fleet may deny battle (17.4). */
    offerBattle: {},
  },
  decisions: {
    /** Which side of the wind the winner of the roll takes. */
    gauge: {},
    /** Whether the windward fleet fights. */
    offerBattle: { rule: '17.4' },
  },
  actions: {
    /** Chooses a side of the wind, and whether to catch a convoy at anchor. */
    takeGauge: {
      /** Whether it takes the windward side. */
      windward: z.boolean(),
      /** Whether it catches an inactive convoy Inshore at anchor (19.0). */
      catchAtAnchor: z.boolean(),
    },
    /** Offers battle from windward. */
    engage: { rule: '17.4' },
    /** Denies battle from windward. */
    deny: { rule: '17.4' },
  },
  events: {
    /** A battle fleet showed its pennant and size. */
    engaged: {
      rule: '17.1',
      /** The side. */
      side: sideSchema,
      /** Where the battle is. */
      hex: hexSchema,
      /** Who commands. */
      commander: commanderSchema,
      /** Its size, as the enemy is told it (17.2). */
      ships: bandSchema,
      /** Whether none of its ships can fight. */
      allWrecked: z.boolean(),
      /** What its sentence needs besides. */
      extra: {
        /** The port in that hex, if there is one. */
        port: portId.nullable(),
      },
    },
    /** Both admirals rolled for the weather gauge. */
    gaugeRolled: {
      /** The British roll. */
      british: rollSchema,
      /** The Allied roll. */
      allied: rollSchema,
      /** The side with the higher total; the British win a tie. */
      winner: sideSchema,
    },
    /** The windward fleet was settled. */
    gaugeTaken: {
      /** The side to windward. */
      windward: sideSchema,
      /** Whether the other is caught at anchor (19.0). */
      atAnchor: z.boolean(),
    },
  },
  refusals: {
    /** Only a windward fleet can catch at anchor, and only an inactive convoy Inshore. */
    NOT_AT_ANCHOR: { rule: '19.0' },
  },
  rolls: {
    /** A side's roll for the weather gauge. */
    weatherGauge: {
      /** The side. */
      side: sideSchema,
    },
  },
  modifiers: {
    /** The admiral's Seamanship. */
    seamanship: {},
    /** The enemy has a convoy or the barges to protect. */
    enemyConvoy: {},
  },
});

type Fleets = Readonly<Record<Side, readonly string[]>>;

const companyOf = ({ state }: Context, fleets: Fleets, side: Side): Company =>
  fleets[side].map((id) => blockOf(state, side, id)).reduce<Company>(joined, NOBODY);

function commanderIn(context: Context, fleets: Fleets, side: Side): Commander {
  const { pack } = context;
  const plain = (it: Side): Commander => commanderOf(pack, it, companyOf(context, fleets, it));
  const commander = plain(side);
  // Villeneuve loses heart before Nelson (8.6).
  const despairs = hasAbility(pack, commander, 'fatalistic') && hasAbility(pack, plain(enemyOf(side)), 'nelsonTouch');
  return despairs ? { ...commander, command: pack.admirals.fatalisticCommand } : commander;
}

function rollGauge(game: Game, side: Side): Roll {
  const isHampered = engagedBlocks(game, enemyOf(side)).some(isConvoy) || (side === 'british' && hasBarges(game));
  const modifiers = [
    modifier('seamanship', battleOf(game).lines[side].commander.seamanship),
    modifier('enemyConvoy', Number(isHampered)),
  ];
  return game.roll({ id: 'weatherGauge', params: { side }, die: 'd6', modifiers });
}

/** A battle between some blocks, before anything is rolled (16.0). */
export function newBattle(context: Context, place: Place, fleets: Fleets): Battle {
  const { side: active } = activationOf(context);
  const line = (side: Side): Battle['lines'][Side] => ({
    blocks: fleets[side],
    commander: commanderIn(context, fleets, side),
    size: bandOf(context.pack, mastsOf(companyOf(context, fleets, side))),
    shaken: false,
    dayShift: 0,
    tactic: FORM_LINE,
    sail: 'easy',
    left: null,
  });
  const hex = hexAt(context, place).id;
  const lines = { british: line('british'), allied: line('allied') };
  const port = place.kind === 'zone' ? place.port : null;
  const opening = { gaugeDice: [], windward: null, mostRounds: 0, round: 0, combat: null };
  return { hex, port, active, ...opening, lines, hit: [], toll: 0, statuses: null };
}

/** Forms the battle fleets, shows their pennants and sizes, and rolls for the weather gauge. */
export function beginBattle(game: Game, place: Place, fleets: Fleets): void {
  game.edit().battle = newBattle(game, place, fleets);
  const { hex, lines } = battleOf(game);

  const helpless = SIDES.filter((side) => {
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

/** Whether the side has an inactive Transport or Expedition Inshore (19.0). */
const liesAtAnchor = (context: Context, side: Side): boolean =>
  side !== battleOf(context).active &&
  engagedBlocks(context, side).some(
    (it) => carriesTroops(it) && it.place.kind === 'zone' && it.place.station === 'inshore',
  );

/** From the sighting to the offer of battle. */
export const weatherGauge = parts.with(
  decision('gauge', {
    asks: ['gauge'],
    takes: ['takeGauge'],
    place: IN_ACTIVATION,
    validate({ state }, _frame, report) {
      if (state.battle?.round !== 0) report([], 'must come before the first round');
    },
    ask: (_context, { side }) => ({
      player: side,
      kind: 'gauge',
    }),
    offers: (context, _frame, player) => [
      { type: 'takeGauge', player, windward: true, catchAtAnchor: false },
      ...(liesAtAnchor(context, enemyOf(player))
        ? [{ type: 'takeGauge', player, windward: true, catchAtAnchor: true } as const]
        : []),
      { type: 'takeGauge', player, windward: false, catchAtAnchor: false },
    ],
    refuse: () => 'NOT_AT_ANCHOR',
    answer(game, { side }, action) {
      const windward = action.windward ? side : enemyOf(side);
      const atAnchor = action.windward ? action.catchAtAnchor : liesAtAnchor(game, side);
      game.edit('battle').windward = windward;
      if (atAnchor) game.edit('battle', 'lines', enemyOf(windward)).sail = 'anchor';
      game.emit({ type: 'gaugeTaken', rule: atAnchor ? '19.0' : '17.3', windward, atAnchor });
      game.next({ kind: 'offerBattle' });
    },
  }),
  decision('offerBattle', {
    asks: ['offerBattle'],
    takes: ['engage', 'deny'],
    place: IN_ACTIVATION,
    validate: checkBeforeFire,
    ask: (context) => ({
      player: windwardOf(context),
      kind: 'offerBattle',
    }),
    offers: (_context, _frame, player) => [
      { type: 'engage', player },
      { type: 'deny', player },
    ],
    answer(game, _frame, { type, player }) {
      if (type === 'deny') disengage(game, player, 'denied');
      game.next(type === 'deny' ? { kind: 'fate' } : { kind: 'day', side: player });
    },
  }),
  eventExtras('engaged', ({ hex }, _view, pack) => ({
    port: pack.ports.list.find((it) => it.hex === hex)?.id ?? null,
  })),
);
