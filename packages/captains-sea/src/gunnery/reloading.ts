// §10.0, §11.7 Load markers.

import { mannedBox } from '../crew/tasks.js';
import { refusal, refuseShip } from '../refusals.js';
import { EMPTY, inAction, type Load, type Ship } from '../ship.js';
import { captainOf, commandOf, editShip, shipOf } from '../sides.js';
import { ENDS, IMPULSES, type Player, SECTIONS, type Section, SHOTS, type Shot } from '../terms.js';
import type { Game, Order } from '../types.js';
import { procedure, sealed } from '../types.js';

/** §11.7 The impulses that round shot takes to load. */
const RELOAD_TIME = { crack: 6, average: 9, green: 12 } as const;
/** §10.0 The further impulses that chain and double shot take. */
const SPECIAL_SHOT_DELAY = 2;

/** The box some impulses on, counting into the next turn. No delay is over a turn, so the box says it all. */
const boxAfter = (impulse: number, delay: number): number => ((impulse + delay - 1) % IMPULSES) + 1;

/** §11.7 The box for a load marker that a ship places now. */
export const reloadBox = (game: Game, ship: Ship): number =>
  boxAfter(game.state.impulse ?? IMPULSES, RELOAD_TIME[ship.quality]);

/** Whether one of a ship's load markers is in an impulse's box. */
export const isLoadDue = ({ loads, chasersDue }: Ship, impulse: number): boolean =>
  chasersDue.bow === impulse ||
  chasersDue.stern === impulse ||
  SECTIONS.some((section) => loads[section].due === impulse);

/** Replaces a section's load marker. */
export function setLoad(game: Game, id: string, section: Section, load: Load): void {
  const ship = editShip(game, id);
  ship.loads = { ...ship.loads, [section]: load };
}

function bringUp(game: Game, ship: Ship, section: Section, impulse: number): void {
  const { shot, faceUp } = ship.loads[section];
  if (shot === null || mannedBox(ship, section) === 0) {
    setLoad(game, ship.id, section, EMPTY);
    game.emit({ type: 'loadMissed', rule: '10.0', ship: ship.id, section });
    return;
  }
  const due = shot === 'round' || faceUp ? null : boxAfter(impulse, SPECIAL_SHOT_DELAY);
  setLoad(game, ship.id, section, { stage: due === null ? 'loaded' : 'loading', shot, due, faceUp: true });
  game.emit({ type: 'loadShown', rule: '10.0', ship: ship.id, section, shot, due, reveals: true });
}

/** Whether a section has no load marker. */
export const hasEmptySection = ({ loads }: Ship): boolean =>
  SECTIONS.some((section) => loads[section].stage === 'empty');

/** §10.0 The markers in this impulse's box come up. A section with no crew starts again; §11.9 chasers need none. */
export const reload = procedure('reload', (game) => {
  const { impulse } = game.state;
  if (impulse === null) return;
  for (const ship of game.state.ships.filter(inAction)) {
    for (const section of SECTIONS) if (ship.loads[section].due === impulse) bringUp(game, ship, section, impulse);
    for (const end of ENDS.filter((it) => ship.chasersDue[it] === impulse)) {
      const loaded = editShip(game, ship.id);
      loaded.chasersDue = { ...loaded.chasersDue, [end]: null };
      game.emit({ type: 'chaserLoaded', rule: '11.9', ship: ship.id, end });
    }
  }
  if (game.state.ships.some(hasEmptySection)) game.next({ kind: 'chooseLoads' });
});

const awaitsLoad = (ship: Ship, section: Section, picks: readonly Order[]): boolean =>
  ship.loads[section].stage === 'empty' &&
  !picks.some((pick) => pick.type === 'load' && pick.ship === ship.id && pick.section === section);

/** Each kind of shot for each empty section whose shot has not been picked. */
export function loadOffers(ships: readonly Ship[], player: Player, picks: readonly Order[]): Order<'load'>[] {
  const offers: Order<'load'>[] = [];
  for (const ship of ships) {
    for (const section of SECTIONS) {
      if (!awaitsLoad(ship, section, picks)) continue;
      for (const shot of SHOTS) offers.push({ type: 'load', player, ship: ship.id, section, shot });
    }
  }
  return offers;
}

/** Places a ship's chosen markers face down: in an impulse box or, §2.0, with no box, straight on her guns. */
export function placeLoad(game: Game, ship: string, picks: readonly Order[], due: number | null): void {
  const rule = due === null ? '2.0' : '11.7';
  // In the order of the sections, so that the events do not show the order of the picks.
  for (const section of SECTIONS) {
    const pick = picks.find(
      (it): it is Order<'load'> => it.type === 'load' && it.ship === ship && it.section === section,
    );
    if (!pick) continue;
    setLoad(game, ship, section, { stage: due === null ? 'loaded' : 'loading', shot: pick.shot, due, faceUp: false });
    const chosen = (shot: Shot | null) => ({ type: 'loadChosen', rule, ship, section, due, shot }) as const;
    game.tell(captainOf(game.state, ship), chosen(pick.shot), chosen(null));
  }
}

/** §11.7 Every marker goes to the box for round shot, so that its place does not give its kind away. */
export const chooseLoads = sealed('chooseLoads', {
  takes: ['load'],
  ask: ({ state }, _frame, player, picks) =>
    commandOf(state, player).some((ship) => SECTIONS.some((section) => awaitsLoad(ship, section, picks)))
      ? { kind: 'load', rule: '11.7', prompt: 'Choose the next shot for each empty section.' }
      : null,
  offers: ({ state }, _frame, player, picks) => loadOffers(commandOf(state, player), player, picks),
  refuse: (context, _frame, action) =>
    refuseShip(context, action, '11.7') ??
    refusal('ALREADY_CHOSEN', '11.7', 'That section has its load marker already.'),
  resolve(game, _frame, picksOf) {
    const picks = game.state.players.flatMap(picksOf);
    for (const { id } of game.state.ships) placeLoad(game, id, picks, reloadBox(game, shipOf(game.state, id)));
  },
});
