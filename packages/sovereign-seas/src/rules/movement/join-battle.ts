import { defineRule, must, rollSchema, succeeds } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { areaId } from '../../model/ids.js';
import { moverOf, squadronAt } from '../../model/look-ups.js';
import { markerFields } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { seniorRating } from '../basics/command.js';
import { announced, tellSide } from '../basics/fog-of-war.js';
import { type Game, modifier, type State } from '../builders.js';
import { keepSchema } from './combine.js';
import { endMove } from './on-station.js';
import { sailOn } from './search.js';

const parts = defineRule({
  sections: ['6.5'],
  actions: {
    /** Tries to join the friendly squadron under a Battle marker. */
    joinBattle: {
      /**
       * Where it combines with a friend under an equal leader, the squadron that stays and heads the line (6.1). It is
       * given then, and only then.
       */
      keep: keepSchema,
    },
  },
  events: {
    /** A squadron tries to join a battle. */
    joinRolled: {
      ...markerFields,
      /** The area of the battle. */
      area: areaId,
      /** A die with both senior leaders' ratings, which must make 7. */
      roll: rollSchema,
      /** Whether it found its friend. */
      joined: z.boolean(),
    },
  },
  refusals: {
    /** The area has no battle, or the squadron has tried to join it since it entered. */
    NO_BATTLE_TO_JOIN: {},
  },
  rolls: {
    /** The roll to join a battle. */
    joinBattle: {},
  },
  modifiers: {
    /** The rating of the senior leader who is under the Battle marker already. */
    leaderInBattle: {},
  },
});

const JOINS_ON = 7;

/** Whether the moving squadron may try to join a battle where it is. */
export function mayJoin(state: State): boolean {
  const { move, area } = moverOf(state);
  return state.battles.includes(area) && !move.met.includes(area);
}

/** The moving squadron tries to find its friend under the Battle marker. */
export function rollToJoin(game: Game, keep: string | undefined): void {
  const components = componentsOf(game.pack);
  const { move, squadron, area } = moverOf(game.state);
  const { side } = move;
  const friend = must(squadronAt(game.state, side, area, squadron.id), 'The squadron in the battle');
  const hidden = [
    modifier('seniorLeader', seniorRating(components, squadron.ships)),
    modifier('leaderInBattle', seniorRating(components, friend.ships)),
  ];
  const roll = game.roll({ id: 'joinBattle', die: 'd6', modifiers: hidden, atLeast: JOINS_ON });
  const joined = succeeds(roll);
  const event = { type: 'joinRolled', rule: '6.5', side, token: squadron.token, area, joined } as const;
  tellSide(game, side, { ...event, roll }, { ...event, roll: announced(game, roll, hidden) });
  if (joined) endMove(game, keep);
  else sailOn(game, area);
}

/** There is no new search where a battle has begun: a squadron that comes later rolls to join it. */
export const joinBattle = parts.with();
