import type { Roll } from '@age-of-sail/core';
import { clamp, defineRule, must, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { type Happening, happeningSchema } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { extrasOf, orderOf } from '../../pack/components.js';
import { fallIll, relieve } from '../admirals/replacement.js';
import { OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Context, type Game, procedure } from '../builders.js';
import { newOrders, showDirective } from '../objectives/directives.js';
import { issueOrder } from '../objectives/orders.js';
import { draftSpaniards, raiseManpower } from '../supply/manpower.js';

const parts = defineRule({
  sections: ['15.0', '15.1'],
  frames: {
    /** Two dice on the Random Events chart. */
    randomEvent: {},
  },
  events: {
    /** A random or calendar event occurred. */
    happened: {
      /** The event. */
      happening: happeningSchema,
      /** The roll on the Random Events chart; null for a dated event. */
      roll: rollSchema.nullable(),
      /** Whether it could take effect. */
      applies: z.boolean(),
    },
    /** A die decided which way an event fell. */
    branchRolled: {
      /** The dice, with their modifiers. */
      roll: rollSchema,
      /** What it brings. */
      branch: z.enum(['newOrders', 'intrigues', 'frenchSpies', 'britishSpies']),
    },
  },
  rolls: {
    /** The roll on the Random Events chart. */
    randomEvent: {},
    /** The roll that decides an event with two faces. */
    eventBranch: {},
  },
});

interface Procedure {
  /** Whether it can happen now, if there is more to that than its not having happened for good. */
  applies?(context: Context): boolean;
  run(game: Game): void;
}

/** Decides an event with two faces by one die: 1-3 for the first. */
function branch<Branch extends 'newOrders' | 'intrigues' | 'frenchSpies' | 'britishSpies'>(
  game: Game,
  low: Branch,
  high: Branch,
): Branch {
  const roll = game.roll({ die: 'd6', id: 'eventBranch' });
  const result = roll.total <= 3 ? low : high;
  game.emit({ type: 'branchRolled', rule: '15.0', roll, branch: result });
  return result;
}

function mayThreatenNaples(context: Context): boolean {
  const { state, pack } = context;
  const { order, lastTurn } = pack.events.stCyr;
  const { task } = orderOf(pack, order);
  const hasFallen = 'port' in task && state.sites.some(({ id, invaded }) => id === task.port && invaded);
  const isIssued = [...state.orders, ...state.settled].some(({ id }) => id === order);
  return state.scenario.rules.admiraltyEvents && dateOf(context) <= lastTurn && !hasFallen && !isIssued;
}

const PROCEDURES: Readonly<Record<Happening, Procedure>> = {
  dutchNavy: { run: (game) => raiseManpower(game, 'dutchNavy', 'french', game.pack.events.manpower.dutchNavy) },
  barham: { run: (game) => raiseManpower(game, 'barham', 'british', game.pack.events.manpower.barham) },
  seaFencibles: {
    run: (game) => raiseManpower(game, 'seaFencibles', 'british', game.pack.events.manpower.seaFencibles),
  },
  spanishDraft: { run: draftSpaniards },
  spanishSurge: {
    run(game) {
      game.edit('manpower', 'surge').spanish = game.pack.events.manpower.spanishSurge;
    },
  },
  frenchSurge: {
    run(game) {
      game.edit('manpower', 'surge').french = game.pack.events.manpower.frenchSurge;
    },
  },
  yellowJack: {
    applies: ({ state }) => !state.fever,
    run(game) {
      game.edit().fever = true;
    },
  },
  emperor: {
    // Not by whether a directive is held, which would show that the rest were discarded for secret raids.
    applies: ({ state }) => state.scenario.rules.directives,
    run: (game) => (branch(game, 'newOrders', 'intrigues') === 'newOrders' ? newOrders(game) : showDirective(game)),
  },
  spies: {
    run: (game) =>
      game.next({
        kind: 'spies',
        side: branch(game, 'frenchSpies', 'britishSpies') === 'frenchSpies' ? 'allied' : 'british',
      }),
  },
  privateers: {
    run: (game) => game.next({ kind: 'frigateLoss', zone: null, delay: game.pack.events.privateersDelay }),
  },
  illness: { applies: ({ state }) => state.flag.illnesses < 2, run: fallIll },
  stCyr: {
    applies: mayThreatenNaples,
    run(game) {
      game.edit('happened').push('stCyr');
      issueOrder(game, game.pack.events.stCyr.order, true);
    },
  },
  napoleonMarches: {
    run(game) {
      if (game.state.barges === 'destroyed' || game.state.barges === 'withdrawn') return;
      game.edit().barges = 'withdrawn';
      game.emit({ type: 'bargesChanged', rule: '15.1', barges: 'withdrawn' });
    },
  },
  rosily: {
    // He relieves whichever of the two is not the victorious one (8.1).
    run: (game) => relieve(game, must(game.pack.admirals.rivals.find((id) => id !== game.state.flag.victorious))),
  },
};

/** Carries out an event, from the dice or with no roll from the calendar. One that cannot apply does nothing. */
export function resolveEvent(game: Game, happening: Happening, roll: Roll | null): void {
  const event = PROCEDURES[happening];
  const applies = !game.state.happened.includes(happening) && (event.applies?.(game) ?? true);
  game.emit({ type: 'happened', rule: roll ? '15.0' : '15.1', happening, roll, applies });
  if (!applies) return;
  event.run(game);
  for (const extra of extrasOf(game.pack, happening)) game.apply(extra, '15.0');
}

/** Random and calendar events. */
export const randomEvents = parts.with(
  procedure('randomEvent', {
    place: { ...OUTSIDE_ACTIVATION, before: ['passInitiative'] },
    run(game) {
      const roll = game.roll({ die: 'd6', count: 2, id: 'randomEvent' });
      resolveEvent(game, must(game.pack.events.random.find((it) => it.roll === clamp(roll.total, 2, 12))).id, roll);
    },
  }),
);
