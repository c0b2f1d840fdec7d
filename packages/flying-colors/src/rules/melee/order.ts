import { defineRule, idsOf, must, nearestFrame } from '@age-of-sail/core/authoring';
import { shipId, shipIds } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { bodyOf, shipOf } from '../../model/ships.js';
import { seatOf } from '../../model/sides.js';
import { refusal } from '../basics/ships.js';
import { decision, type Frame, type Game, procedure } from '../builders.js';
import { grappledEnemies, partiesSchema } from './strength.js';

const parts = defineRule({
  sections: ['3.8.1', '3.8'],
  frames: {
    /** Begins the melee phase. */
    meleeStart: {},
    /** The side with the initiative chooses the order of the fights. */
    meleePhase: {
      /** The ships whose group has had its turn. */
      ships: shipIds,
    },
    /** One melee for each ship attacked. Whoever attacks, the side with the initiative chooses their order. */
    fights: { parties: partiesSchema },
  },
  decisions: {
    /** Which melee is fought next. */
    chooseMelee: {},
  },
  actions: {
    /** Chooses what is fought next: a group of grappled ships, named by one of them, or a ship in it that is boarded. */
    chooseMelee: { ship: shipId },
  },
  refusals: {
    /** The ship stands for no melee that is left. */
    NO_SUCH_MELEE: { ship: shipId },
  },
});

/** The groups of enemies grappled together that have not yet had their turn. */
function meleeGroups(position: Position, settled: readonly string[]): string[][] {
  const seen = new Set(settled);
  const found: string[][] = [];
  for (const { ships } of position.links) {
    if (seen.has(ships[0])) continue;
    const group = idsOf(bodyOf(shipOf(position, ships[0]), (ship) => grappledEnemies(position, ship)));
    if (group.length < 2) continue;
    for (const id of group) seen.add(id);
    found.push(group);
  }
  return found;
}

const initiativeOf = (position: Position): string => position.initiative ?? position.sides[0].id;

const whichMelee = (position: Position) =>
  ({ player: seatOf(position, initiativeOf(position)), kind: 'chooseMelee' }) as const;

function openGroup(game: Game, frame: Frame<'meleePhase'>, ships: readonly string[]): void {
  game.next(
    { kind: 'boarding', side: initiativeOf(game.state), ships, last: false, parties: [] },
    { kind: 'meleePhase', ships: [...new Set([...frame.ships, ...ships])] },
  );
}

/** The ships that are still to be boarded. The patent bridge may have taken one meanwhile (3.8.2). */
function targetsLeft(position: Position, { parties }: Frame<'fights'>): string[] {
  const left = parties.filter(({ ship, target }) => shipOf(position, ship).side !== shipOf(position, target).side);
  return [...new Set(left.map(({ target }) => target))];
}

function fightFor(game: Game, { parties }: Frame<'fights'>, target: string): void {
  game.next(
    { kind: 'melee', target, parties: parties.filter((party) => party.target === target), ready: false },
    { kind: 'fights', parties: parties.filter((party) => party.target !== target) },
  );
}

/** The melee phase. The side with the initiative chooses the order of the fights. */
export const order = parts.with(
  procedure('meleeStart', {
    run(game) {
      game.edit().phase = 'melee';
      game.next({ kind: 'meleePhase', ships: [] });
    },
  }),
  decision('meleePhase', {
    asks: ['chooseMelee'],
    takes: ['chooseMelee'],
    place: { outside: ['meleeStart'], once: true },
    validate({ state }, _frame, report) {
      if (nearestFrame(state, 'status')?.step !== 'fires') report([], 'does not belong to this part of the turn');
    },
    ask: ({ state }, { ships }) => (meleeGroups(state, ships).length > 1 ? whichMelee(state) : null),
    offers: ({ state }, { ships }, player) =>
      meleeGroups(state, ships).map(([ship]) => ({ type: 'chooseMelee', player, ship: must(ship) })),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NO_SUCH_MELEE'),
    answer: (game, frame, { ship }) =>
      openGroup(game, frame, must(meleeGroups(game.state, frame.ships).find(([it]) => it === ship))),
    otherwise(game, frame) {
      const [only] = meleeGroups(game.state, frame.ships);
      if (only) openGroup(game, frame, only);
    },
  }),
  decision('fights', {
    asks: ['chooseMelee'],
    takes: ['chooseMelee'],
    place: { before: ['meleePhase'] },
    ask: ({ state }, frame) => (targetsLeft(state, frame).length > 1 ? whichMelee(state) : null),
    offers: ({ state }, frame, player) =>
      targetsLeft(state, frame).map((ship) => ({ type: 'chooseMelee', player, ship })),
    refuse: ({ state }, _frame, action) => refusal(state, action, () => 'NO_SUCH_MELEE'),
    assumed: ({ state }, frame, player) => ({ type: 'chooseMelee', player, ship: must(targetsLeft(state, frame)[0]) }),
    answer: (game, frame, { ship }) => fightFor(game, frame, ship),
    otherwise(game, frame) {
      const [only] = targetsLeft(game.state, frame);
      if (only) fightFor(game, frame, only);
    },
  }),
);
