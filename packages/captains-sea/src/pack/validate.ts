import { idsOf, listOf, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { turnedTo } from '../model/grid.js';
import { SECTIONS, windPositionSchema } from '../model/terms.js';
import { windPosition } from '../model/wind.js';
import type { BridgeCard, CardEffect } from './card-schema.js';
import { isOnMap } from './look-ups.js';
import type { Pack, ShipCard } from './schema.js';

function checkShipCard(card: ShipCard, report: Report): void {
  if (card.fightingSailOnly >= card.rigging) {
    report(['fightingSailOnly'], `must be below her ${card.rigging} rigging boxes, or she could never set medium sail`);
  }
  const boxes = card.redBoxes.map(({ box }) => box);
  reportRepeats(boxes, within(report, 'redBoxes'), 'box');
  for (const [index, box] of boxes.entries()) {
    if (box >= card.crew) report(['redBoxes', index, 'box'], `must be below her ${card.crew} crew points`);
  }
  for (const section of SECTIONS) {
    for (const [index, { long, carronades }] of card.sections[section].entries()) {
      const below = card.sections[section][index - 1];
      if (below && long + carronades < below.long + below.carronades) {
        report(['sections', section, index], 'has fewer guns than the box below it; list boxes from box 1 upward');
      }
    }
  }
}

function checkBands(bands: readonly { readonly from: number }[], report: Report): void {
  for (const [index, { from }] of bands.entries()) {
    const before = bands[index - 1];
    if (before && from <= before.from) report([index, 'from'], `must be above the ${before.from} before it`);
  }
}

function checkTable({ columns, rows }: Pack['damageEffects' | 'moraleEffects'], report: Report): void {
  checkBands(columns, within(report, 'columns'));
  checkBands(rows, within(report, 'rows'));
  for (const [index, { cells }] of rows.entries()) {
    if (cells.length !== columns.length)
      report(['rows', index, 'cells'], `must have ${columns.length} cells, one for each column`);
  }
}

function checkMap(map: Pack['map'], report: Report): void {
  for (const size of ['width', 'height'] as const) {
    if (map[size] % 2 === 0) report([size], 'must be odd, so that one square is the centre');
  }
  for (const [letter, square] of Object.entries(map.startSquares)) {
    if (!isOnMap(map, square)) report(['startSquares', letter], 'is off the map');
  }
}

/** Only a beating ship can tack, and nothing else may bring a ship head to wind (9.1). */
function checkPanel({ positions }: Pack['panel'], report: Report): void {
  const wind = 1;
  for (let heading = 1; heading <= 8; heading++) {
    const position = windPosition(heading, wind);
    if (position === 'H') continue;
    const row = positions[position];
    if (row.tack && position !== 'F' && position !== 'G') report([position, 'tack'], 'is for a beating ship only');
    reportRepeats(row.freeTurns, within(report, position, 'freeTurns'), 'turn');
    for (const [way, wear] of [
      ['port', 'wearPort'],
      ['starboard', 'wearStarboard'],
    ] as const) {
      if (windPosition(turnedTo(heading, way), wind) !== 'H') continue;
      if (row[wear]) report([position, wear], 'would put a ship in irons');
      if (row.freeTurns.includes(way)) report([position, 'freeTurns'], 'would put a ship in irons');
    }
  }
}

/** Ships on one heading have no base movement, and nor has a ship in irons (7.0). */
function checkBaseMovement({ baseMovement, zeroRelativity }: Pack, report: Report): void {
  const inIrons = 'must be 0: a ship in irons has no movement';
  const inCells = within(report, 'baseMovement', 'cells');
  if (zeroRelativity.speeds.H !== 0) report(['zeroRelativity', 'speeds', 'H'], inIrons);
  for (const position of windPositionSchema.options) {
    if (baseMovement.cells[position][position].some((points) => points !== 0)) {
      inCells([position, position], 'must be 0 and 0: ships on one heading have no base movement');
    }
    if (position === 'H') continue;
    if (baseMovement.cells.H[position][0] !== 0) inCells(['H', position, 0], inIrons);
    if (baseMovement.cells[position].H[1] !== 0) inCells([position, 'H', 1], inIrons);
  }
}

/** The moments of the effects that cannot happen at any. A Play Now card's is `drawn`. */
const MOMENTS_OF: Readonly<Partial<Record<CardEffect['op'], readonly string[]>>> = {
  modify: ['beforeRoll', 'afterRoll'],
  reroll: ['afterRoll'],
  cancelStrike: ['strike'],
  shiftWind: ['turn', 'housekeeping', 'strike', 'drawn'],
};

function checkBridgeCard(card: BridgeCard, report: Report): void {
  const moment = card.type === 'hold' ? (card.moment ?? 'any') : 'drawn';
  if (card.type === 'hold' && card.roll && !moment.endsWith('Roll'))
    report(['roll'], 'needs the moment beforeRoll or afterRoll');
  for (const [index, { op }] of card.effects?.entries() ?? []) {
    const moments = MOMENTS_OF[op];
    if (!moments || moments.includes(moment)) continue;
    const held = listOf(
      moments.filter((it) => it !== 'drawn'),
      'or',
    );
    report(
      ['effects', index, 'op'],
      `is for ${moments.includes('drawn') ? 'a Play Now card, or ' : ''}a Hold card whose moment is ${held}`,
    );
  }
}

/** Reports what is impossible in a well-formed pack. */
export function checkPack(pack: Pack, report: Report): void {
  checkMap(pack.map, within(report, 'map'));
  for (const [speed, impulses] of pack.impulseTrack.speeds.entries()) {
    const inOrder = impulses.every((impulse, index) => impulse > (impulses[index - 1] ?? 0));
    if (impulses.length !== speed || !inOrder)
      report(['impulseTrack', 'speeds', speed], `must list ${speed} impulses, in order`);
  }
  checkBaseMovement(pack, report);
  checkBands(pack.hullBonus.rows, within(report, 'hullBonus', 'rows'));
  checkBands(pack.smoke.rows, within(report, 'smoke', 'rows'));
  checkPanel(pack.panel, within(report, 'panel', 'positions'));
  checkTable(pack.damageEffects, within(report, 'damageEffects'));
  checkTable(pack.moraleEffects, within(report, 'moraleEffects'));
  reportRepeats(idsOf(pack.ships), within(report, 'ships'));
  for (const [index, card] of pack.ships.entries()) checkShipCard(card, within(report, 'ships', index));
  reportRepeats(idsOf(pack.bridgeDeck.cards), within(report, 'bridgeDeck', 'cards'));
  for (const [index, card] of pack.bridgeDeck.cards.entries())
    checkBridgeCard(card, within(report, 'bridgeDeck', 'cards', index));
}
