import { type BareModifier, defineRule, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { captainOf, shipOf } from '../../model/look-ups.js';
import type { Position } from '../../model/position.js';
import type { Ship } from '../../model/ship.js';
import { countSchema, LONGEST_RUN, pointsSchema, shipId } from '../../model/terms.js';
import { type Charts, cardOf } from '../../pack/look-ups.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { type RollRules, scheduleRoll, throwOf } from '../basics/dice.js';
import { forMorale, forQuality } from '../basics/ratings.js';
import { actionExtras, decision, eventExtras, type Game, modifier, procedure, type State } from '../builders.js';
import { meleePoints } from '../crew/tasks.js';
import { inPhase } from '../places.js';

/** Whether a party boards, or repels boarders. */
const roleSchema = z.enum(['attacker', 'defender']);
/** The die's place, counted from 1. */
const nth = countSchema;

const parts = defineRule({
  sections: ['15.0'],
  frames: { splitCrew: { role: roleSchema }, meleeRoll: {}, support: { role: roleSchema }, meleeHits: {} },
  decisions: {
    /** How many melee points fight, and how many support them. */
    splitCrew: { role: roleSchema },
    /** Which melee dice get support points. */
    support: {},
  },
  actions: {
    /** Divides a ship's melee points. */
    splitCrew: {
      ship: shipId,
      /** The points that board or defend. The rest support them. */
      fighting: pointsSchema,
    },
    /** Spends a support point on a melee die. */
    support: {
      ship: shipId,
      /** The die's place, counted from 0. */
      die: pointsSchema,
      extra: { nth },
    },
  },
  events: {
    /** Melee points were divided. */
    crewSplit: {
      ship: shipId,
      /** The points that roll a die each. */
      fighting: countSchema,
      /** The points that can each raise a die by one. */
      support: countSchema,
    },
    /** A support point raised a die. */
    supported: {
      ship: shipId,
      /** The die's place, counted from 0. */
      die: countSchema,
      /** What it now comes to. */
      result: z.int(),
      extra: { nth },
    },
    /** The hits of a round of melee, before they cancel. */
    meleeFought: {
      ship: shipId,
      /** The ship that she boarded. */
      enemy: shipId,
      /** The boarders' hits. */
      hits: countSchema,
      /** The defenders' hits. */
      enemyHits: countSchema,
    },
  },
  refusals: {
    /** The ship has not so many melee points. */
    BAD_SPLIT: {
      /** How many she has. */
      most: countSchema,
    },
    /** The melee roll has no such die, or it has hit already. */
    NO_SUCH_DIE: {},
  },
  rolls: {
    /** A ship's melee dice. Each that succeeds is a hit. */
    melee: { ship: shipId },
  },
  modifiers: {
    /** The French are good at boarding. */
    frenchBoarders: {},
  },
});

type Role = z.infer<typeof roleSchema>;
type Party = NonNullable<Position['melee']>[Role];
const ROLES = roleSchema.options;

/** Step 7: the modified die that hits. */
export const TO_WOUND = 5;

const partyOf = (state: State, role: Role): Party => must(state.melee)[role];
const pointsOf = (state: State, role: Role): number =>
  state.melee ? meleePoints(shipOf(state, state.melee[role].ship)) : 0;

/** Step 4: the modifiers to each melee die. */
export const meleeModifiers = (charts: Charts, ship: Ship, role: Role): BareModifier[] => [
  forQuality(ship),
  forMorale(ship),
  modifier('frenchBoarders', role === 'attacker' && cardOf(charts, ship).nation === 'french' ? 1 : 0),
];

function split(game: Game, role: Role, fighting: number): void {
  const support = pointsOf(game.state, role) - fighting;
  const { ship } = Object.assign(game.edit('melee', role), { fighting, support });
  game.emit({ type: 'crewSplit', rule: '15.0', ship, fighting, support });
}

/** The dice stay on the table for support. */
export const meleeRoll: RollRules = {
  rule: '15.0',
  place: inPhase('melee', 'support'),
  isShared: true,
  hasCause: ({ melee }, ship, _frame, { dice }) =>
    ROLES.some((role) => melee?.[role].ship === ship.id && melee[role].fighting === dice),
  result(game, thrown) {
    for (const { ship, rolls } of thrown) {
      const party = game.edit('melee', must(ROLES.find((role) => partyOf(game.state, role).ship === ship.id)));
      const needs = must(rolls[0]?.atLeast);
      party.results = rolls.map(({ total }) => total);
      if (needs !== TO_WOUND) party.needs = needs;
    }
  },
};

/** The places of the dice that have not hit yet: support is no use to the others. */
const diceYetToHit = ({ results, needs = TO_WOUND }: Party): number[] =>
  [...results.keys()].filter((die) => must(results[die]) < needs);

const hitsAmong = (party: Party): number => party.results.length - diceYetToHit(party).length;

/** One round of melee: steps 2 to 7. */
export const round = parts.with(
  // Steps 2 and 3: melee points are divided between fighting and support. A lone point has nobody to support.
  decision('splitCrew', {
    asks: ['splitCrew'],
    takes: ['splitCrew'],
    place: inPhase('melee', 'splitCrew', 'meleeRoll'),
    ask: ({ state }, { role }) =>
      pointsOf(state, role) < 2
        ? null
        : { player: captainOf(state, partyOf(state, role).ship), kind: 'splitCrew', params: { role } },
    offers({ state }, { role }, player) {
      const [{ ship }, points] = [partyOf(state, role), pointsOf(state, role)];
      return Array.from({ length: points + 1 }, (_, support) => ({
        type: 'splitCrew',
        player,
        ship,
        fighting: points - support,
      }));
    },
    refuse: ({ state }, { role }, action) =>
      refuseOtherShip(partyOf(state, role).ship, action, '15.0') ?? {
        code: 'BAD_SPLIT',
        params: { most: pointsOf(state, role) },
      },
    answer: (game, { role }, { fighting }) => split(game, role, fighting),
    otherwise(game, { role }) {
      if (game.state.melee) split(game, role, pointsOf(game.state, role));
    },
  }),
  // Step 4: a die for each point that fights.
  procedure('meleeRoll', {
    place: inPhase('melee', 'support'),
    run(game) {
      const { melee } = game.state;
      if (!melee) return;
      const throws = ROLES.map((role) => {
        const ship = shipOf(game.state, melee[role].ship);
        return throwOf(ship, melee[role].fighting, meleeModifiers(game.pack, ship, role), TO_WOUND);
      });
      scheduleRoll(game, 'melee', throws);
    },
  }),
  // Steps 5 and 6: each support point adds one to a die, and a die may take several.
  decision('support', {
    asks: ['support'],
    takes: ['support', 'done'],
    place: inPhase('melee', 'support', 'meleeHits'),
    ask({ state }, { role }) {
      const party = state.melee?.[role];
      if (!party || party.support === 0 || diceYetToHit(party).length === 0) return null;
      return { player: captainOf(state, party.ship), kind: 'support' };
    },
    offers({ state }, { role }, player) {
      const party = partyOf(state, role);
      return [
        ...diceYetToHit(party).map((die) => ({ type: 'support', player, ship: party.ship, die }) as const),
        { type: 'done', player },
      ];
    },
    refuse: ({ state }, { role }, action) =>
      refuseOtherShip(partyOf(state, role).ship, action, '15.0') ?? 'NO_SUCH_DIE',
    answer(game, frame, action) {
      if (action.type === 'done') return;
      const party = game.edit('melee', frame.role);
      const result = must(party.results[action.die]) + 1;
      party.results = party.results.with(action.die, result);
      party.support -= 1;
      game.emit({ type: 'supported', rule: '15.0', ship: party.ship, die: action.die, result });
      game.next(frame);
    },
  }),
  // Step 7: hits cancel one for one, and the rest fall on the loser's melee points.
  procedure('meleeHits', {
    place: inPhase('melee', 'pressAttack'),
    run(game) {
      const { melee } = game.state;
      if (!melee) return;
      const { attacker, defender } = melee;
      const [hits, enemyHits] = [hitsAmong(attacker), hitsAmong(defender)];
      game.emit({ type: 'meleeFought', rule: '15.0', ship: attacker.ship, enemy: defender.ship, hits, enemyHits });
      game.edit('melee').quietRounds = hits === enemyHits ? Math.min(LONGEST_RUN, melee.quietRounds + 1) : 0;
      if (hits === enemyHits) return;
      const loser = hits > enemyHits ? 'defender' : 'attacker';
      const { ship } = melee[loser];
      editShip(game, ship).hitThisTurn = true;
      game.next({ kind: 'crewHits', ship, hits: Math.min(Math.abs(hits - enemyHits), pointsOf(game.state, loser)) });
    },
  }),
  actionExtras('support', ({ die }) => ({ nth: die + 1 })),
  eventExtras('supported', ({ die }) => ({ nth: die + 1 })),
);
