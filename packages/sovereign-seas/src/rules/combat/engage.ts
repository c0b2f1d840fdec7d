import { defineRule } from '@age-of-sail/core/authoring';
import { areaId, portId } from '../../model/ids.js';
import { battleOf, combatants, squadronAt } from '../../model/look-ups.js';
import { enemyOf } from '../../model/nations.js';
import { markerFields } from '../../model/pieces.js';
import { componentsOf } from '../../pack/components.js';
import { unknownPlace } from '../basics/map.js';
import { closures } from '../basics/ports.js';
import { watersOf } from '../basics/russian-waters.js';
import { changeSquadron } from '../basics/squadrons.js';
import { type Action, type Cause, type Context, decision, type Game } from '../builders.js';
import { combineAtSea, keepSchema, withKeep } from '../movement/combine.js';
import { endBattle } from './battles.js';
import { beginRound } from './lines.js';
import { nelsonsTarget } from './nelson.js';
import { isJointCommand } from './strength.js';

const parts = defineRule({
  sections: ['7.2'],
  frames: { engage: {} },
  decisions: {
    /** Whether the holder of the weather gauge gives battle. */
    engage: {},
  },
  actions: {
    /** Gives battle from the weather gauge. */
    engage: {},
    /** Declines battle and moves to an adjacent area. */
    withdraw: {
      /** The adjacent area that the squadron goes to. */
      area: areaId,
      /**
       * Where it combines with a friend under an equal leader, the squadron that stays and heads the line (6.1). It is
       * given then, and only then.
       */
      keep: keepSchema,
    },
    /** Declines battle and enters a port of the area. */
    withdrawToPort: {
      /** The port that the squadron enters. */
      port: portId,
    },
  },
  events: {
    /** The holder of the gauge declines battle. */
    withdrew: {
      ...markerFields,
      /** The area that it goes to, unless it enters port. */
      area: areaId.nullable(),
      /** The port that it enters, unless it stays at sea. */
      port: portId.nullable(),
      /** The area of the battle. An event that 0.1.0 stored has none. */
      from: areaId.optional(),
    },
  },
  refusals: {
    /** A squadron may not withdraw to an area that has an enemy squadron. */
    ENEMY_IN_AREA: { area: areaId },
  },
});

function areaFault({ state, pack }: Context, to: string): Cause | null {
  const components = componentsOf(pack);
  const { area, gauge } = battleOf(state);
  if (!components.exit(area, to)) return 'NOT_ADJACENT';
  if (squadronAt(state, enemyOf(gauge), to)) return 'ENEMY_IN_AREA';
  return watersOf(components, combatants(state)[gauge].ships)(to) ? null : 'RUSSIANS_CONFINED';
}

function portFault({ state, pack }: Context, id: string): Cause | null {
  const components = componentsOf(pack);
  const { area, gauge } = battleOf(state);
  const port = components.port(id);
  return port.area === area
    ? closures(components, state, gauge, state.forces[gauge], combatants(state)[gauge].ships)(port)
    : 'PORT_ELSEWHERE';
}

function giveBattle(game: Game): void {
  game.edit('battle').joint = isJointCommand(componentsOf(game.pack), combatants(game.state).europe.ships);
  game.edit('battle').nelsonNeeds = nelsonsTarget(game);
  beginRound(game);
}

function withdraw(game: Game, action: Action<'withdraw' | 'withdrawToPort'>): void {
  const { area, gauge: side } = battleOf(game.state);
  const { id, token } = combatants(game.state)[side];
  const place = action.type === 'withdraw' ? { area: action.area, port: null } : { area: null, port: action.port };
  changeSquadron(game, side, id, place);
  game.emit({ type: 'withdrew', rule: '7.2', side, token, ...place, from: area });
  if (action.type === 'withdraw') combineAtSea(game, side, id, action.keep ?? null);
  endBattle(game, area, enemyOf(side), '7.2');
}

/** The winner of the gauge has seen the enemy, and gives battle or withdraws. */
export const engage = parts.with(
  decision('engage', {
    asks: ['engage'],
    takes: ['engage', 'withdraw', 'withdrawToPort'],
    place: { phases: ['combat'], next: [] },
    ask: ({ state }) => ({ player: state.seats[battleOf(state).gauge], kind: 'engage' }),
    offers(context, _frame, player) {
      const components = componentsOf(context.pack);
      const { area, gauge } = battleOf(context.state);
      const squadron = combatants(context.state)[gauge];
      const areas = components.exits(area).filter(({ to }) => !areaFault(context, to));
      const ports = components.portsOn(area).filter(({ id }) => !portFault(context, id));
      return [
        { type: 'engage', player },
        ...areas.flatMap(({ to }) =>
          withKeep(context, gauge, squadron, to, { type: 'withdraw', player, area: to } as const),
        ),
        ...ports.map(({ id }) => ({ type: 'withdrawToPort', player, port: id }) as const),
      ];
    },
    refuse(context, _frame, action) {
      if (action.type === 'engage') return null;
      if (action.type === 'withdrawToPort') return unknownPlace(context, action) ?? portFault(context, action.port);
      return unknownPlace(context, action) ?? areaFault(context, action.area) ?? 'CHOOSE_SURVIVOR';
    },
    answer: (game, _frame, action) => (action.type === 'engage' ? giveBattle(game) : withdraw(game, action)),
  }),
);
