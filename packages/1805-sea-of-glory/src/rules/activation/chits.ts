import { defineRule, must, named } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { chitId } from '../../model/ids.js';
import { countSchema, enemyOf, sideSchema } from '../../model/terms.js';
import { chitOf, componentsOf } from '../../pack/components.js';
import { AT_BOTTOM, countFrames, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Game, invariant, procedure } from '../builders.js';
import { rollWeather } from '../weather/weather.js';

const parts = defineRule({
  sections: ['6.1', '6.0', '6.2', '6.5'],
  frames: {
    /** Draws one activation chit and resolves it, until the second initiative chit ends the turn (6.0, 6.1). */
    drawChit: {},
    /** Turns the Game Turn marker over (6.5). */
    passInitiative: {},
  },
  events: {
    /** An activation chit was drawn. */
    chitDrawn: {
      /** The chit. */
      chit: chitId,
    },
    /** The initiative changed hands. */
    initiativePassed: {
      rule: '6.5',
      /** Who has it now. */
      side: sideSchema,
    },
  },
  rolls: {
    /** The draw of an activation chit. */
    chit: {},
  },
  messages: {
    /** A wind chit. */
    windChit: {
      /** Its wind. */
      wind: named('wind'),
    },
    /** A bonus move chit. */
    bonusChit: {
      /** Whose it is. */
      side: sideSchema,
      /** How far it moves a block. */
      hexes: countSchema,
    },
    /** An initiative or weather chit. */
    otherChit: {
      /** Which of the two. */
      kind: z.enum(['initiative', 'weather']),
    },
  },
});

/** The first initiative chit brings raids, invasions and a random event, and passes the initiative (6.5). */
function firstInitiative(game: Game): void {
  const { initiative, scenario } = game.state;
  game.next({ kind: 'raids', side: initiative, tried: [] }, { kind: 'raids', side: enemyOf(initiative), tried: [] });
  if (scenario.rules.randomEvents) game.next({ kind: 'randomEvent' });
  game.next({ kind: 'passInitiative' });
}

/** Chits are drawn from the cup one at a time, until the turn ends. */
export const chits = parts.with(
  procedure('drawChit', {
    place: AT_BOTTOM,
    run(game, frame) {
      const { drawn, scenario, initiative } = game.state;
      const cup = scenario.chits.filter((id) => !drawn.includes(id));
      const id = game.draw({ id: 'chit' }, cup);
      const chit = chitOf(game.pack, id);
      game.edit().drawn = [...drawn, id];
      game.emit({ type: 'chitDrawn', rule: '6.1', chit: id });
      if (chit.kind === 'wind') {
        game.edit('winds')[must(componentsOf(game.pack).winds.get(chit.wind)).area] = chit.wind;
        game.next(
          { kind: 'activation', side: initiative, chit: id },
          { kind: 'activation', side: enemyOf(initiative), chit: id },
        );
      } else if (chit.kind === 'bonus') game.next({ kind: 'activation', side: chit.side, chit: id });
      else if (chit.kind === 'weather') rollWeather(game, chit);
      else if (drawn.some((it) => chitOf(game.pack, it).kind === 'initiative')) {
        game.next({ kind: 'turnEnd' });
        return;
      } else firstInitiative(game);
      game.next(frame);
    },
  }),
  procedure('passInitiative', {
    place: { ...OUTSIDE_ACTIVATION, before: ['drawChit'] },
    run(game) {
      const side = enemyOf(game.state.initiative);
      game.edit().initiative = side;
      game.emit({ type: 'initiativePassed', rule: '6.5', side });
    },
  }),
  invariant(({ state, pack }, report) => {
    const initiatives = state.drawn.filter((id) => chitOf(pack, id).kind === 'initiative').length;
    const isDrawing = state.agenda[0]?.kind === 'drawChit' && countFrames(state, 'housekeeping') === 0;
    if (isDrawing && initiatives > 1) report(['drawn'], 'has ended the turn already');
  }),
);
