// §17.1 to §17.3 Fires, repairs and ruined sections.

import { type RollResult, roll, throwOf } from '../cards/rolls.js';
import { forQuality } from '../concepts/modifiers.js';
import { damageTo } from '../crew/tasks.js';
import { hitRigging } from '../damage/hits.js';
import { canLoseMorale, TO_STAND_FIRM } from '../damage/morale.js';
import { cardOf } from '../pack/look-up.js';
import type { Ship } from '../ship.js';
import { editShip, shipOf } from '../sides.js';
import { REPAIR_OF, SECTIONS } from '../terms.js';
import { procedure } from '../types.js';

const TO_PUT_OUT = 5;
const FIRE_SPREADS = 2;
const TO_REPAIR = 5;

/** §17.1 A burning ship rolls one die. */
export const fightFire = procedure('fightFire', (game, { ship: id }) => {
  const ship = shipOf(game.state, id);
  if (ship.onFire) roll(game, 'fireFighting', [throwOf(ship, 1, forQuality(ship), TO_PUT_OUT)]);
});

/** §17.1 The fire goes out, burns on, or reaches the rigging. */
export const fireFightingResult: RollResult = (game, [{ ship, total, successes }]) => {
  if (total <= FIRE_SPREADS) hitRigging(game, ship.id, 1, '17.1');
  if (successes === 0) return;
  editShip(game, ship.id).onFire = false;
  game.emit({ type: 'fireOut', rule: '17.1', ship: ship.id });
};

/** §17.2 A die for each point assigned to the track, if it is damaged by now. */
export const repair = procedure('repair', (game, { ship: id, track }) => {
  const ship = shipOf(game.state, id);
  if (damageTo(ship, cardOf(game.pack, ship), track) === 0) return;
  roll(game, 'repair', [throwOf(ship, ship.tasks[REPAIR_OF[track]], forQuality(ship), TO_REPAIR)], { track });
});

/** §17.2 However many dice succeed, one box is repaired. */
export const repairResult: RollResult = (game, [{ ship, successes }], { track }) => {
  if (successes === 0 || track === null || damageTo(ship, cardOf(game.pack, ship), track) === 0) return;
  const mended = editShip(game, ship.id);
  if (track === 'rigging') mended.rigging += 1;
  else mended.hull = { ...ship.hull, [track]: ship.hull[track] + 1 };
  game.emit({ type: 'repaired', rule: '17.2', ship: ship.id, track });
};

/** §17.3 Her sections with no undamaged box. */
export const ruinedCount = ({ hull }: Ship): number => SECTIONS.filter((section) => hull[section] === 0).length;

/** §17.3 A die for each section at 0, modified by quality and not by morale. */
export const ruinedSections = procedure('ruinedSections', (game, { ship: id }) => {
  const ship = shipOf(game.state, id);
  if (canLoseMorale(ship))
    roll(game, 'ruinedSections', [throwOf(ship, ruinedCount(ship), forQuality(ship), TO_STAND_FIRM)]);
});
