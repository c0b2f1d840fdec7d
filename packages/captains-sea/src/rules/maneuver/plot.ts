import { defineRule } from '@age-of-sail/core/authoring';
import { allPicks, playerOf, shipOf } from '../../model/look-ups.js';
import { isUnderWay, type Ship, strainSchema } from '../../model/ship.js';
import { countSchema, IMPULSES, maneuverSchema, type Player, shipId, windPositionSchema } from '../../model/terms.js';
import { windPosition } from '../../model/wind.js';
import { editShip, refuseShip } from '../basics/command.js';
import { type Action, actionExtras, type Cause, type Context, type Game, type State, sealed } from '../builders.js';
import { awaits, inPhase, shipInvariant } from '../places.js';
import { costOf, isRepeat, isWear, maneuversOn, poseAfter } from './panel.js';

const strainFacts = {
  ship: shipId,
  /** What the maneuver costs. */
  cost: countSchema,
  /** Her activations left this turn. */
  left: countSchema,
};

const parts = defineRule({
  sections: ['9.1', '9.1.5', '1.6'],
  frames: { plot: {} },
  decisions: {
    /** Which maneuver each ship makes next. */
    plot: {},
  },
  actions: {
    /** Secretly selects a maneuver. */
    plot: {
      ship: shipId,
      maneuver: maneuverSchema,
      /** The Strain block, which it needs if it will not finish this turn (9.1.5). */
      strain: strainSchema.optional(),
      extra: {
        /** What it costs, if her panel has it. */
        cost: countSchema.nullable(),
      },
    },
  },
  events: {
    /** A maneuver was selected. */
    plotted: {
      ship: shipId,
      /** Which; `null` to all but its owner. */
      maneuver: maneuverSchema.nullable(),
    },
    /** A ship will make the bonus move. */
    strained: {
      rule: '9.1.5',
      ship: shipId,
      /** The number on her Strain block; `null` while it is hidden. */
      block: strainSchema.nullable(),
    },
  },
  refusals: {
    /** Only a tack may bring a ship head to wind. */
    INTO_IRONS: { ship: shipId },
    /** The control panel has no such maneuver for her wind position. */
    NOT_ON_PANEL: { ship: shipId, position: windPositionSchema },
    /** She has already turned in this square. */
    REPEATED_WEAR: { ship: shipId },
    /** She backed sail in her last maneuver. */
    REPEATED_BACK_SAIL: { rule: '9.1.3', ship: shipId },
    /** The maneuver runs into the next turn, and needs a Strain block. */
    STRAIN_REQUIRED: strainFacts,
    /** The maneuver finishes this turn, and takes no Strain block. */
    STRAIN_NOT_NEEDED: { rule: '9.1.5', ...strainFacts },
  },
});

type Plot = Action<'plot'>;

const STRAIN_BLOCKS = [1, 2] as const;

const lacksPlot = (ship: Ship): boolean => ship.plot === null && isUnderWay(ship) && !ship.irons;

/** She has movement to spend and no maneuver to spend it on. */
const needsPlot = (ship: Ship): boolean => lacksPlot(ship) && ship.activations.length > 0;

/** Only impulse 12 has no selection: a ship whose last activation comes sooner selects for next turn (4.0, 9.0). */
const selects = ({ impulse }: State, ship: Ship): boolean =>
  needsPlot(ship) || (lacksPlot(ship) && ship.speed > 0 && impulse !== IMPULSES);

const isUnplotted = (state: State, ship: Ship, player: Player, picks: readonly Plot[]): boolean =>
  selects(state, ship) && playerOf(state, ship.side) === player && !picks.some((pick) => pick.ship === ship.id);

const unplotted = (state: State, player: Player, picks: readonly Plot[]): Ship[] =>
  state.ships.filter((ship) => isUnplotted(state, ship, player, picks));

function refusePlot({ state, pack }: Context, { ship: id, maneuver, strain }: Plot): Cause {
  const ship = shipOf(state, id);
  const cost = costOf(pack.panel, ship.heading, state.wind, maneuver);
  if (isWear(maneuver) && windPosition(poseAfter(ship, state.wind, maneuver).heading, state.wind) === 'H')
    return 'INTO_IRONS';
  if (cost === null) {
    const position = windPosition(ship.heading, state.wind);
    return { code: 'NOT_ON_PANEL', rule: maneuver === 'tack' ? '9.1.4' : '9.1', params: { position } };
  }
  if (isRepeat(ship, maneuver)) return isWear(maneuver) ? 'REPEATED_WEAR' : 'REPEATED_BACK_SAIL';
  return { code: strain ? 'STRAIN_NOT_NEEDED' : 'STRAIN_REQUIRED', params: { cost, left: ship.activations.length } };
}

/** Commits a ship to the bonus move (9.1.5). The opponent learns that she strains, but not how hard. */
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

/** Maneuvers are selected in secret. */
export const plot = parts.with(
  // Each ship that needs a maneuver selects one. One that will not finish this turn takes a Strain block.
  sealed('plot', {
    asks: ['plot'],
    takes: ['plot'],
    place: inPhase('impulses', 'reload', 'cardMoment', 'engage', 'impulse'),
    ask: ({ state }, _frame, player, picks) =>
      state.ships.some((ship) => isUnplotted(state, ship, player, picks)) ? { kind: 'plot' } : null,
    offers({ state, pack }, _frame, player, picks) {
      const offers: Plot[] = [];
      for (const ship of unplotted(state, player, picks)) {
        for (const { maneuver, cost } of maneuversOn(pack.panel, ship.heading, state.wind)) {
          if (isRepeat(ship, maneuver)) continue;
          if (cost <= ship.activations.length) offers.push({ type: 'plot', player, ship: ship.id, maneuver });
          else
            for (const strain of STRAIN_BLOCKS) offers.push({ type: 'plot', player, ship: ship.id, maneuver, strain });
        }
      }
      return offers;
    },
    refuse(context, _frame, action, picks) {
      const isAsked = unplotted(context.state, action.player, picks).some(({ id }) => id === action.ship);
      if (isAsked) return refusePlot(context, action);
      return refuseShip(context, action, '9.1') ?? { code: 'WRONG_SHIP', rule: '9.1' };
    },
    resolve(game, _frame, picksOf) {
      const picks = allPicks(game.state, picksOf);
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
  }),
  actionExtras('plot', ({ ship: id, maneuver }, { ships, charts, wind }) => {
    const ship = ships.find((it) => it.id === id);
    return { cost: ship ? costOf(charts.panel, ship.heading, wind, maneuver) : null };
  }),
  shipInvariant((state, ship, report) => {
    if (awaits(state, 'impulse') && needsPlot(ship) && !awaits(state, 'plot'))
      report(['plot'], 'is missing, and would not be selected');
  }),
);
