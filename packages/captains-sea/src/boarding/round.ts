// §15.0 steps 2 to 7: one round of melee.
import type { Modifier } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forMorale, forQuality, modifier } from '../concepts/modifiers.js';
import { meleePoints } from '../crew/tasks.js';
import { type Charts, cardOf } from '../pack/look-up.js';
import { refusal, refuseOtherShip } from '../refusals.js';
import type { Ship } from '../ship.js';
import { captainOf, editShip, shipOf } from '../sides.js';
import { LONGEST_RUN } from '../terms.js';
import type { Game, State } from '../types.js';
import { decision, procedure } from '../types.js';

type Role = 'attacker' | 'defender';
const ROLES = ['attacker', 'defender'] as const;

/** Step 7: the modified die that hits. */
export const TO_WOUND = 5;

const partyOf = (state: State, role: Role) => must(state.melee)[role];
const pointsOf = (state: State, role: Role): number =>
  state.melee ? meleePoints(shipOf(state, state.melee[role].ship)) : 0;

/** Step 4: the modifiers to each melee die. */
export const meleeModifiers = (charts: Charts, ship: Ship, role: Role): Modifier[] => [
  ...forQuality(ship),
  ...forMorale(ship),
  ...modifier('French boarders', role === 'attacker' && cardOf(charts, ship).nation === 'french' ? 1 : 0),
];

function split(game: Game, role: Role, fighting: number): void {
  const support = pointsOf(game.state, role) - fighting;
  const { ship } = Object.assign(game.edit('melee', role), { fighting, support });
  game.emit({ type: 'crewSplit', rule: '15.0', ship, fighting, support });
}

/** Steps 2 and 3: melee points are divided between fighting and support. A lone point has nobody to support. */
export const splitCrew = decision('splitCrew', {
  takes: ['splitCrew'],
  ask({ state }, { role }) {
    if (pointsOf(state, role) < 2) return null;
    const prompt = `How many melee points ${role === 'attacker' ? 'board' : 'defend'}? The rest support them.`;
    return { player: captainOf(state, partyOf(state, role).ship), kind: 'splitCrew', rule: '15.0', prompt };
  },
  offers({ state }, { role }, player) {
    const [{ ship }, points] = [partyOf(state, role), pointsOf(state, role)];
    return Array.from({ length: points + 1 }, (_, support) => ({
      type: 'splitCrew',
      player,
      ship,
      fighting: points - support,
    }));
  },
  refuse: (context, { role }, action) =>
    refuseOtherShip(context, partyOf(context.state, role).ship, action, '15.0') ??
    refusal('BAD_SPLIT', '15.0', `No more than ${pointsOf(context.state, role)} melee points can fight.`),
  answer: (game, { role }, { fighting }) => split(game, role, fighting),
  otherwise(game, { role }) {
    if (game.state.melee) split(game, role, pointsOf(game.state, role));
  },
});

/** Step 4: a die for each point that fights. */
export const meleeRoll = procedure('meleeRoll', (game) => {
  const { melee } = game.state;
  if (!melee) return;
  const throws = ROLES.map((role) => {
    const ship = shipOf(game.state, melee[role].ship);
    return throwOf(ship, melee[role].fighting, meleeModifiers(game.pack, ship, role), TO_WOUND);
  });
  roll(game, 'melee', throws);
});

/** The dice stay on the table for support. */
export const meleeResult: RollResult = (game, thrown) => {
  for (const { ship, rolls } of thrown) {
    const role = ROLES.find((it) => game.state.melee?.[it].ship === ship.id);
    if (role) game.edit('melee', role).results = rolls.map(({ total }) => total);
  }
};

/** The places of the dice that have not hit yet: support is no use to the others. */
const missing = (results: readonly number[]): number[] =>
  [...results.keys()].filter((die) => must(results[die]) < TO_WOUND);

/** Steps 5 and 6: each support point adds one to a die, and a die may take several. */
export const support = decision('support', {
  takes: ['support', 'done'],
  ask({ state }, { role }) {
    const party = state.melee?.[role];
    if (!party || party.support === 0 || missing(party.results).length === 0) return null;
    return {
      player: captainOf(state, party.ship),
      kind: 'support',
      rule: '15.0',
      prompt: 'Spend support points on your dice.',
    };
  },
  offers({ state }, { role }, player) {
    const { ship, results } = partyOf(state, role);
    return [
      ...missing(results).map((die) => ({ type: 'support', player, ship, die }) as const),
      { type: 'done', player },
    ];
  },
  refuse: (context, { role }, action) =>
    refuseOtherShip(context, partyOf(context.state, role).ship, action, '15.0') ??
    refusal('NO_SUCH_DIE', '15.0', 'Name one of your dice that has not hit yet, counting from 0.'),
  answer(game, frame, action) {
    if (action.type === 'done') return;
    const party = game.edit('melee', frame.role);
    const result = must(party.results[action.die]) + 1;
    party.results = party.results.with(action.die, result);
    party.support -= 1;
    game.emit({ type: 'supported', rule: '15.0', ship: party.ship, die: action.die, result });
    game.next(frame);
  },
});

const hitsAmong = (results: readonly number[]): number => results.filter((result) => result >= TO_WOUND).length;

/** Step 7: hits cancel one for one, and the rest fall on the loser's melee points. */
export const meleeHits = procedure('meleeHits', (game) => {
  const { melee } = game.state;
  if (!melee) return;
  const { attacker, defender } = melee;
  const [hits, enemyHits] = [hitsAmong(attacker.results), hitsAmong(defender.results)];
  game.emit({ type: 'meleeFought', rule: '15.0', ship: attacker.ship, enemy: defender.ship, hits, enemyHits });
  game.edit('melee').quietRounds = hits === enemyHits ? Math.min(LONGEST_RUN, melee.quietRounds + 1) : 0;
  if (hits === enemyHits) return;
  const loser = hits > enemyHits ? 'defender' : 'attacker';
  const { ship } = melee[loser];
  editShip(game, ship).hitThisTurn = true;
  game.next({ kind: 'crewHits', ship, hits: Math.min(Math.abs(hits - enemyHits), pointsOf(game.state, loser)) });
});
