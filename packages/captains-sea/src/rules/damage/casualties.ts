import { defineRule, wholeSchema } from '@age-of-sail/core/authoring';
import { captainOf, shipOf } from '../../model/look-ups.js';
import type { Ship } from '../../model/ship.js';
import { countSchema, shipId, TASKS, type Task, taskSchema } from '../../model/terms.js';
import { cardOf } from '../../pack/look-ups.js';
import { editShip, refuseOtherShip } from '../basics/command.js';
import { decision, type Frame, type Game, procedure } from '../builders.js';
import { assigned } from '../crew/tasks.js';
import { AFTER_DAMAGE, awaitsFor, shipInvariant } from '../places.js';

const parts = defineRule({
  sections: ['3.9'],
  frames: { crewHits: { ship: shipId, hits: wholeSchema(0, 100) }, casualties: { ship: shipId } },
  decisions: {
    /** Which task loses a crew point. */
    loseCrew: { ship: shipId },
  },
  actions: {
    /** Takes a lost crew point from a task. */
    loseCrew: { ship: shipId, task: taskSchema },
  },
  events: {
    /** A ship lost crew points. */
    crewHit: {
      ship: shipId,
      /** How many. */
      hits: countSchema,
    },
    /** A task lost a crew point. */
    taskReduced: { ship: shipId, task: taskSchema },
  },
  refusals: {
    /** The task has no crew point to lose. */
    NO_CREW_AT_TASK: {},
  },
});

/** The tasks that could give up a point, when more are assigned than are left. */
const overmanned = (ship: Ship): Task[] =>
  assigned(ship.tasks) > ship.crew ? TASKS.filter((task) => ship.tasks[task] > 0) : [];

function reduceTask(game: Game, frame: Frame<'casualties'>, task: Task): void {
  const ship = editShip(game, frame.ship);
  ship.tasks = { ...ship.tasks, [task]: ship.tasks[task] - 1 };
  game.emit({ type: 'taskReduced', rule: '3.9', ship: frame.ship, task });
  game.next(frame);
}

/** Crew hits take men from their tasks, and shake the rest. */
export const casualties = parts.with(
  // Moves the crew marker down, with a morale check for each red box that it reaches (3.9).
  procedure('crewHits', {
    place: AFTER_DAMAGE,
    run(game, { ship: id, hits: dealt }) {
      const before = shipOf(game.state, id).crew;
      const hits = Math.min(dealt, before);
      if (hits === 0) return;
      editShip(game, id).crew = before - hits;
      game.emit({ type: 'crewHit', rule: '3.9', ship: id, hits });
      game.next({ kind: 'casualties', ship: id });
      const { redBoxes } = cardOf(game.pack, { id });
      for (let box = before - 1; box >= before - hits; box--) {
        const red = redBoxes.find((it) => it.box === box);
        if (red) game.next({ kind: 'moraleCheck', ship: id, dice: 1, penalty: red.penalty });
      }
    },
  }),
  // Losses fall on the melee points first (3.9). After that the owner chooses the task.
  decision('casualties', {
    asks: ['loseCrew'],
    takes: ['loseCrew'],
    place: AFTER_DAMAGE,
    ask({ state }, { ship: id }) {
      const ship = shipOf(state, id);
      if (ship.crew === 0 || overmanned(ship).length < 2) return null;
      return { player: captainOf(state, id), kind: 'loseCrew', params: { ship: id } };
    },
    offers: ({ state }, { ship }, player) =>
      overmanned(shipOf(state, ship)).map((task) => ({ type: 'loseCrew', player, ship, task })),
    refuse: (_context, { ship }, action) => refuseOtherShip(ship, action, '3.9') ?? 'NO_CREW_AT_TASK',
    answer: (game, frame, { task }) => reduceTask(game, frame, task),
    otherwise(game, frame) {
      const [task] = overmanned(shipOf(game.state, frame.ship));
      if (task) reduceTask(game, frame, task);
    },
  }),
  shipInvariant((state, { id, tasks, crew }, report) => {
    if (assigned(tasks) > crew && !awaitsFor(state, id, 'casualties'))
      report(['tasks'], `take more than her ${crew} crew points`);
  }),
);
