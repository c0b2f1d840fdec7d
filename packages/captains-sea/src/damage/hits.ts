// §11.4.10, §3.8, §3.9 Marking hits on a ship's tracks.
import { must } from '@age-of-sail/core/authoring';
import { assigned } from '../crew/tasks.js';
import { hullPlacings } from '../gunnery/hull-hits.js';
import { cardOf } from '../pack/look-up.js';
import { nameOf, refusal, refuseOtherShip } from '../refusals.js';
import type { Hull, Ship } from '../ship.js';
import { captainOf, editShip, shipOf } from '../sides.js';
import { SECTIONS, TASKS, type Task } from '../terms.js';
import type { Context, Frame, Game } from '../types.js';
import { decision, procedure } from '../types.js';

/** §3.8 Moves the rigging marker down. Hits beyond Strike Check are lost. */
export function hitRigging(game: Game, id: string, dealt: number, rule: string): void {
  const hits = Math.min(dealt, shipOf(game.state, id).rigging);
  if (hits === 0) return;
  editShip(game, id).rigging -= hits;
  game.emit({ type: 'riggingHit', rule, ship: id, hits });
}

/** §3.10.1 Moves gunnery markers down. */
export function hitHull(game: Game, id: string, hits: Hull, rule: string): void {
  if (SECTIONS.every((section) => hits[section] === 0)) return;
  const ship = editShip(game, id);
  const hull = { ...ship.hull };
  for (const section of SECTIONS) hull[section] -= hits[section];
  ship.hull = hull;
  game.emit({ type: 'hullHit', rule, ship: id, hits });
}

const placings = ({ state }: Context, { ship, part, hits }: Frame<'hullHits'>): Hull[] =>
  hullPlacings(shipOf(state, ship).hull, part, hits);

/** §11.4.10 The defender places hull hits, where the rule leaves him a choice. */
export const hullHits = decision('hullHits', {
  takes: ['placeHits'],
  ask(context, frame) {
    if (placings(context, frame).length < 2) return null;
    const prompt = `Share the hull hits on ${nameOf(context, frame.ship)} among her sections.`;
    return { player: captainOf(context.state, frame.ship), kind: 'placeHits', rule: '11.4.10', prompt };
  },
  offers: (context, frame, player) =>
    placings(context, frame).map((hits) => ({ type: 'placeHits', player, ship: frame.ship, hits })),
  refuse: (context, frame, action) =>
    refuseOtherShip(context, frame.ship, action, '11.4.10') ??
    refusal(
      'UNEVEN_HITS',
      '11.4.10',
      'The hits are shared evenly between the struck sections, and an odd one goes to the stronger.',
    ),
  answer: (game, { ship }, { hits }) => hitHull(game, ship, hits, '11.4.10'),
  otherwise: (game, frame) => hitHull(game, frame.ship, must(placings(game, frame)[0]), '11.4.10'),
});

/** §3.9 Moves the crew marker down, with a morale check for each red box that it reaches. */
export const crewHits = procedure('crewHits', (game, { ship: id, hits: dealt }) => {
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

/** §3.9 Losses fall on the melee points first. After that the owner chooses the task. */
export const casualties = decision('casualties', {
  takes: ['loseCrew'],
  ask(context, { ship: id }) {
    const ship = shipOf(context.state, id);
    if (ship.crew === 0 || overmanned(ship).length < 2) return null;
    const prompt = `Choose the task aboard ${nameOf(context, id)} that loses a crew point.`;
    return { player: captainOf(context.state, id), kind: 'loseCrew', rule: '3.9', prompt };
  },
  offers: ({ state }, { ship }, player) =>
    overmanned(shipOf(state, ship)).map((task) => ({ type: 'loseCrew', player, ship, task })),
  refuse: (context, frame, action) =>
    refuseOtherShip(context, frame.ship, action, '3.9') ??
    refusal('NO_CREW_AT_TASK', '3.9', 'That task has no crew; choose one that has.'),
  answer: (game, frame, { task }) => reduceTask(game, frame, task),
  otherwise(game, frame) {
    const [task] = overmanned(shipOf(game.state, frame.ship));
    if (task) reduceTask(game, frame, task);
  },
});
