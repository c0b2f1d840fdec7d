import { defineRule } from '@age-of-sail/core/authoring';
import { cardCountFields, moraleCheckFields, reloadFields, shiftWindFields } from '../../model/effects.js';
import { turned } from '../../model/grid.js';
import { captainOf, initiativeShipsFirst, shipOf } from '../../model/look-ups.js';
import { inAction } from '../../model/ship.js';
import { headingSchema, shipId } from '../../model/terms.js';
import { type Context, type Effect, effect, type Game, type State } from '../builders.js';
import { startFire } from '../damage/fire-aboard.js';
import { setLoad } from '../gunnery/reloading.js';
import { putOutFire } from '../housekeeping/fire-fighting.js';
import { trimToWind } from '../maneuver/irons.js';

const parts = defineRule({
  sections: ['1.7.5', '1.7.1'],
  effects: {
    /** Sets a ship on fire, unless she is burning already. */
    startFire: { ship: shipId },
    /** Puts out the fire in a ship, if there is one. */
    putOutFire: { ship: shipId },
    /** Has a ship's crew check morale. */
    moraleCheck: { ship: shipId, ...moraleCheckFields },
    /** Moves a section's load marker, if it is on the impulse track, to its guns. It stays face down if it was. */
    reload: { ship: shipId, ...reloadFields },
    /**
     * Has a ship's captain draw cards while the deck lasts, with no reshuffle. A Play Now card is discarded unplayed.
     */
    draw: { ship: shipId, ...cardCountFields },
    /** Has a ship's captain discard cards of his choice, while his hand lasts. */
    discard: { ship: shipId, ...cardCountFields },
    /** Shifts the wind. It can do so only before the speeds are set, or in housekeeping. */
    shiftWind: shiftWindFields,
    /** Clears away all smoke. */
    clearSmoke: {},
  },
  events: {
    /** The wind shifted. */
    windShifted: {
      rule: '1.7.1',
      /** The compass point that it now blows toward. */
      wind: headingSchema,
    },
  },
});

/** Speeds, maneuvers and the bonus move all rest on one wind, so it shifts only between them. */
export const mayShiftWind = ({ phase }: State): boolean =>
  phase === 'crew' || phase === 'initiative' || phase === 'housekeeping';

const isInAction = ({ state }: Context, ship: string): boolean => inAction(shipOf(state, ship));

function reload(game: Game, { ship, section }: Effect<'reload'>, rule: string): void {
  const load = shipOf(game.state, ship).loads[section];
  if (!isInAction(game, ship) || load.stage !== 'loading') return;
  setLoad(game, ship, section, { ...load, stage: 'loaded', due: null });
  const loaded = { type: 'loadChosen', rule, ship, section, due: null } as const;
  game.tell(
    captainOf(game.state, ship),
    { ...loaded, shot: load.shot },
    { ...loaded, shot: load.faceUp ? load.shot : null },
  );
}

function oneByOne(game: Game, kind: 'drawOne' | 'discardOne', { ship, cards }: Effect<'draw' | 'discard'>): void {
  const { side } = shipOf(game.state, ship);
  for (let card = 0; card < cards; card++) game.next({ kind, side });
}

/** What cards and house rules can do, apart from changing a roll or moving a marker along its track. */
export const effects = parts.with(
  effect('startFire', (game, { ship }, rule) => {
    if (isInAction(game, ship)) startFire(game, ship, rule);
  }),
  effect('putOutFire', (game, { ship }, rule) => {
    if (isInAction(game, ship)) putOutFire(game, ship, rule);
  }),
  effect('moraleCheck', (game, { ship, dice }) => {
    if (isInAction(game, ship)) game.next({ kind: 'moraleCheck', ship, dice, penalty: 0 });
  }),
  effect('reload', reload),
  effect('draw', (game, drawn) => oneByOne(game, 'drawOne', drawn)),
  effect('discard', (game, discarded) => oneByOne(game, 'discardOne', discarded)),
  effect('shiftWind', (game, { by }, rule) => {
    if (!mayShiftWind(game.state))
      throw new Error('the wind can shift only before the speeds are set, or in housekeeping');
    const wind = turned(game.state.wind, by);
    game.edit().wind = wind;
    game.emit({ type: 'windShifted', rule, wind });
    for (const ship of initiativeShipsFirst(game.state)) trimToWind(game, ship.id);
  }),
  effect('clearSmoke', (game, _effect, rule) => {
    if (game.state.smoke.length > 0) game.emit({ type: 'smokeThinned', rule, cleared: true });
    game.edit().smoke = [];
  }),
);
