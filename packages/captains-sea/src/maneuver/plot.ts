// §9.1 Selecting maneuvers, in secret.
import type { Refusal } from '@age-of-sail/core';
import { countOf } from '@age-of-sail/core/authoring';
import { POINT_OF_SAIL, windPosition } from '../concepts/wind.js';
import { nameOf, refusal, refuseShip } from '../refusals.js';
import { isUnderWay, type Ship } from '../ship.js';
import { editShip, shipOf, sideOf } from '../sides.js';
import { IMPULSES, MANEUVERS, type Player } from '../terms.js';
import type { Context, Game, Order, State } from '../types.js';
import { sealed } from '../types.js';
import { costOf, isRepeat, isWear, poseAfter } from './panel.js';

type Plot = Order<'plot'>;

const STRAIN_BLOCKS = [1, 2] as const;

const lacksPlot = (ship: Ship): boolean => ship.plot === null && isUnderWay(ship) && !ship.irons;

/** She has movement to spend and no maneuver to spend it on. */
export const needsPlot = (ship: Ship): boolean => lacksPlot(ship) && ship.activations.length > 0;

/** §4.0, §9.0 Only impulse 12 has no selection: a ship whose last activation comes sooner selects for next turn. */
const selects = ({ impulse }: State, ship: Ship): boolean =>
  needsPlot(ship) || (lacksPlot(ship) && ship.speed > 0 && impulse !== IMPULSES);

function unplotted(state: State, player: Player, picks: readonly Plot[]): Ship[] {
  const side = sideOf(state, player);
  return state.ships.filter(
    (ship) => ship.side === side && selects(state, ship) && !picks.some((pick) => pick.ship === ship.id),
  );
}

function refusePlot(context: Context, { ship: id, maneuver, strain }: Plot): Refusal {
  const { state, pack } = context;
  const ship = shipOf(state, id);
  const name = nameOf(context, id);
  const cost = costOf(pack.panel, ship.heading, state.wind, maneuver);
  if (isWear(maneuver) && windPosition(poseAfter(ship, state.wind, maneuver).heading, state.wind) === 'H') {
    return refusal('INTO_IRONS', '9.1', `That would put ${name} in irons. To cross the wind, tack.`);
  }
  if (cost === null) {
    const sailing = POINT_OF_SAIL[windPosition(ship.heading, state.wind)];
    const rule = maneuver === 'tack' ? '9.1.4' : '9.1';
    return refusal('NOT_ON_PANEL', rule, `${name} is ${sailing}, and has no such maneuver on her control panel.`);
  }
  if (isRepeat(ship, maneuver)) {
    return isWear(maneuver)
      ? refusal('REPEATED_WEAR', '9.1', `${name} has turned in this square, and must advance before she wears.`)
      : refusal('REPEATED_BACK_SAIL', '9.1.3', `${name} cannot back sail twice running.`);
  }
  const facts = `That costs ${cost}, and ${name} has ${countOf(ship.activations.length, 'activation')} left`;
  return strain
    ? refusal('STRAIN_NOT_NEEDED', '9.1.5', `${facts}: leave out the Strain block.`)
    : refusal('STRAIN_REQUIRED', '9.1', `${facts}: add a Strain block.`);
}

/** §9.1.5 Commits a ship to the bonus move. The opponent learns that she strains, but not how hard. */
export function commitToStrain(
  game: Game,
  { player, ship }: { player: Player; ship: string },
  block: 1 | 2,
  rule: string,
): void {
  editShip(game, ship).strain = { block, faceUp: false };
  game.tell(
    player,
    { type: 'strained', rule, ship, block },
    { type: 'strained', rule, ship, block: null, reveals: true },
  );
}

/** Each ship that needs a maneuver selects one. One that will not finish this turn takes a Strain block. */
export const plot = sealed('plot', {
  takes: ['plot'],
  ask: ({ state }, _frame, player, picks) =>
    unplotted(state, player, picks).length > 0
      ? { kind: 'plot', rule: '9.1', prompt: 'Select your next maneuver.' }
      : null,
  offers({ state, pack }, _frame, player, picks) {
    const offers: Plot[] = [];
    for (const ship of unplotted(state, player, picks)) {
      for (const maneuver of MANEUVERS) {
        const cost = costOf(pack.panel, ship.heading, state.wind, maneuver);
        if (cost === null || isRepeat(ship, maneuver)) continue;
        if (cost <= ship.activations.length) offers.push({ type: 'plot', player, ship: ship.id, maneuver });
        else for (const strain of STRAIN_BLOCKS) offers.push({ type: 'plot', player, ship: ship.id, maneuver, strain });
      }
    }
    return offers;
  },
  refuse(context, _frame, action, picks) {
    const isAsked = unplotted(context.state, action.player, picks).some(({ id }) => id === action.ship);
    if (isAsked) return refusePlot(context, action);
    return (
      refuseShip(context, action, '9.1') ?? refusal('WRONG_SHIP', '9.1', 'That ship has no maneuver to select now.')
    );
  },
  resolve(game, _frame, picksOf) {
    const picks = game.state.players.flatMap(picksOf);
    if (picks.length === 0) return;
    // In the order of the ships, so that the events do not show the order of the picks.
    for (const { id: ship, heading } of game.state.ships) {
      const pick = picks.find((it) => it.ship === ship);
      if (!pick) continue;
      const { player, maneuver, strain } = pick;
      editShip(game, ship).plot = {
        maneuver,
        cost: costOf(game.pack.panel, heading, game.state.wind, maneuver),
        paid: 0,
      };
      game.tell(
        player,
        { type: 'plotted', rule: '9.1', ship, maneuver },
        { type: 'plotted', rule: '9.1', ship, maneuver: null },
      );
      if (strain) commitToStrain(game, pick, strain, '9.1.5');
    }
  },
});
