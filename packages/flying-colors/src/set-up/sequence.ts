// What happens before turn 1: rolls, bids, deployment and sail (3.6.3, 6.1, 6.2).
import { must, rollOn } from '@age-of-sail/core/authoring';
import { unknownNations } from '../fleet/nations.js';
import { bolderSide, editSide, enemyOf, seatOf } from '../fleet/sides.js';
import { changeSail, maySetFullSail } from '../movement/preparations.js';
import { refusal } from '../refusals.js';
import { plus, rollOff } from '../rolls.js';
import { HEADINGS } from '../sea/compass.js';
import { decision, type Frame, type Game, type Position, procedure, type Ship } from '../types.js';
import { openBidding } from './bids.js';
import { DUEL_AREAS } from './zones.js';

const deployIn = (side: string, zone: Frame<'deployment'>['zone']): Frame => ({
  kind: 'deployment',
  side,
  zone,
  at: null,
});

const attackerOf = ({ sides }: Position): string => (sides[0].attacker ? sides[0] : sides[1]).id;

/** A nation that nobody knows may be a slip, so the players are told what it costs (3.7.7 step 7d, 3.7.10). */
function announceUnknownNations(game: Game): void {
  const nations = game.state.ships.map(({ nation }) => nation);
  for (const nation of unknownNations(game.pack, nations)) game.emit({ type: 'unknownNation', rule: '3.7.10', nation });
}

/** In a design of one's own, the sides roll for the attack in a duel (6.1.2), or for a point of audacity (6.1.1). */
function rollForRoles(game: Game): void {
  const { sides, battle } = game.state;
  if (battle.duel) {
    const attacker = rollOff(game, 'attacker', '6.1.2');
    for (const { id } of sides) editSide(game, id).attacker = id === attacker;
    return;
  }
  const bolder = rollOff(game, 'audacity', '6.1.1', {
    modifiers: ({ unspent }) => [plus('unspent points', unspent)],
    plainAgain: true,
  });
  for (const { id, audacity } of sides) {
    editSide(game, id).audacity = Object.fromEntries(
      Object.keys(audacity).map((nation) => [nation, id === bolder ? 1 : 0]),
    );
  }
  game.edit().initiative = bolder;
}

function scheduleDeployment(game: Game): void {
  const { state } = game;
  const wind: Frame[] = state.options.designYourOwn ? [{ kind: 'setUp', step: 'wind' }] : [];
  const attacker = attackerOf(state);
  if (state.battle.duel === 'meeting')
    game.next(...wind, deployIn(attacker, 'star'), { kind: 'setUp', step: 'defenderArea' });
  else if (state.battle.duel === 'chase')
    game.next(...wind, deployIn(enemyOf(state, attacker), 'chase'), deployIn(attacker, 'star'));
  else if (state.options.designYourOwn) {
    const side = bolderSide(state) ?? state.sides[0].id;
    game.next(deployIn(enemyOf(state, side), 'centre'), { kind: 'edge', side }, ...wind);
  }
}

function rollDefenderArea(game: Game): void {
  const { roll, result } = rollOn(game, game.pack.duelAreas, { label: "the defender's area", rule: '6.1.2' });
  const area = must(DUEL_AREAS[result]);
  game.emit({ type: 'areaRolled', rule: '6.1.2', roll, area });
  game.next(deployIn(enemyOf(game.state, attackerOf(game.state)), area));
}

function rollWind(game: Game, frame: Frame): void {
  const roll = game.roll({ die: 'd10', label: 'the first wind', rule: '6.1.1' });
  const towards = HEADINGS.find((heading) => heading === roll.total) ?? null;
  game.emit({ type: 'windRolled', rule: '6.1.1', roll, towards });
  if (towards) game.edit().windTowards = towards;
  else game.next(frame);
}

/** One step of the set-up. */
export const setUp = procedure('setUp', (game, frame) => {
  const { state } = game;
  switch (frame.step) {
    case 'rolls':
      announceUnknownNations(game);
      if (state.options.designYourOwn) rollForRoles(game);
      for (const step of ['bids', 'deployment', 'sail'] as const) game.next({ kind: 'setUp', step });
      return;
    case 'bids':
      return openBidding(game);
    case 'deployment':
      return scheduleDeployment(game);
    case 'defenderArea':
      return rollDefenderArea(game);
    case 'wind':
      return rollWind(game, frame);
    case 'sail': {
      const last = bolderSide(state) ?? state.sides[1].id;
      return game.next({ kind: 'openingSail', side: enemyOf(state, last) }, { kind: 'openingSail', side: last });
    }
  }
});

const underPlainSail = (position: Position, side: string): Ship[] =>
  position.ships.filter((ship) => ship.side === side && maySetFullSail(position, ship));

/** Any ship may start under full sail (3.6.3). */
export const openingSail = decision('openingSail', {
  takes: ['setFullSail', 'done'],
  ask: ({ state }, { side }) =>
    underPlainSail(state, side).length > 0
      ? {
          player: seatOf(state, side),
          kind: 'openingSail',
          rule: '3.6.3',
          prompt: 'Start a ship under full sail, or finish.',
        }
      : null,
  offers: ({ state }, { side }, player) => [
    { type: 'done', player },
    ...underPlainSail(state, side).map(({ id }) => ({ type: 'setFullSail', player, ship: id }) as const),
  ],
  refuse: ({ state }, _frame, action) => refusal(state, action, () => 'CANNOT_CHANGE_SAIL'),
  answer(game, frame, action) {
    if (action.type === 'done') return;
    changeSail(game, action.ship, true);
    game.next(frame);
  },
});
