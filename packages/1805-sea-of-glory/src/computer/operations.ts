// The computer's activations: which blocks to move, what to send to sea, and where.

import { bestOf, ofType } from '@age-of-sail/core/authoring';
import { isFleet, isMoving } from '../model/blocks.js';
import type { Block, Place } from '../model/pieces.js';
import { inPort, isOffStation, samePlace, sameWaters } from '../model/places.js';
import { hexAt, hexOf } from '../pack/waters.js';
import type { Action } from '../rules/builders.js';
import { alliedTarget, ambitionOf, daresToSail, feintOf, wantsToSail } from './allied-plans.js';
import { prospectsOf, squadronIn, worthOfJoining } from './allied-prospects.js';
import { britishTarget, expeditionTask, keyOfPort, postingsOf } from './british-plans.js';
import { enemiesOf } from './enemy.js';
import { steer } from './helm.js';
import { own, type Situation, voyage } from './situation.js';

/** Where a block is wanted. */
export const targetOf = (situation: Situation, block: Block): Place =>
  situation.side === 'allied' ? alliedTarget(situation, block) : britishTarget(situation, block);

/** The best of some new courses for an Allied fleet, or null if it should hold on. */
function betterCourse(situation: Situation, block: Block, courses: readonly (string | null)[]): string | null {
  const { place, bound } = block;
  const prospect = prospectsOf(situation, block);
  const present = prospect(bound ?? (place.kind === 'zone' ? place.port : hexAt(situation, place).id));
  const course = bestOf(courses, (id) => (id ? prospect(id) : 0), 1.5 * present);
  if (course || present > 0) return course ?? null;
  const isHome = place.kind === 'zone' && !bound && situation.state.holders[place.port] === 'allied';
  // With work to do elsewhere, it waits for the Conseil to give the order.
  return courses.includes('closest') && !isHome && (bound !== null || !ambitionOf(situation, block)) ? 'closest' : null;
}

/** Whether a bonus move is any use to a block: it cannot leave a patrol zone with one, but it can search (9.6). */
function canUseBonus(situation: Situation, block: Block, target: Place): boolean {
  const { place } = block;
  if (situation.side === 'british' && situation.state.contacts.some((it) => sameWaters(it.place, place))) return true;
  return (
    isOffStation(place) ||
    (!samePlace(target, place) && (place.kind === 'sea' || hexOf(situation, target) === hexOf(situation, place)))
  );
}

function pickUp(situation: Situation): Action | undefined {
  const offers = ofType(situation.legal, 'activate');
  const blocks = situation.state.blocks.filter(({ id }) => offers.some((offer) => offer.block === id));
  // Fleets go first, but the Allies' order is by lot on a wind chit, or the British would learn it.
  const isBonus = situation.state.activation?.kind === 'bonus';
  const isByLot = situation.side === 'allied' && !isBonus;
  const start = blocks.length > 1 && isByLot ? situation.random.below(blocks.length) : 0;
  const turns = [...blocks.slice(start), ...blocks.slice(0, start)];
  for (const block of isByLot ? turns : turns.sort((a, b) => b.ships.length - a.ships.length)) {
    const choices = offers.filter((offer) => offer.block === block.id);
    const courses = choices.map((it) => it.course);
    const course = choices.length > 1 && isFleet(block) ? betterCourse(situation, block, courses) : null;
    const offer = choices.find((it) => it.course === course);
    if (!offer) continue;
    const target = targetOf(situation, block);
    const isDue = isBonus
      ? canUseBonus(situation, block, target)
      : isOffStation(block.place) || !samePlace(target, block.place);
    if (isDue || (course && !isBonus))
      return ofType(situation.legal, 'decoy').find((it) => it.block === block.id && isFleet(block)) ?? offer;
  }
  return undefined;
}

function wantsSortie(situation: Situation, { port, block: id }: Action<'sortie'>): boolean {
  const block = own(situation, id);
  if (situation.side === 'allied') {
    const isReady = squadronIn(situation, port).id === (id ?? '');
    return isReady && wantsToSail(situation, port, situation.state.conseil ?? []) && daresToSail(situation, port);
  }
  if (block?.kind === 'expedition') return expeditionTask(situation, block.id) !== undefined;
  const target = block ? targetOf(situation, block) : postingsOf(situation).get(keyOfPort(port))?.target;
  return target !== undefined && !samePlace(target, inPort(port));
}

/** How many ships a British fleet should detach before it moves. */
export const detachment = (situation: Situation, id: string): number =>
  situation.side === 'british' && !own(situation, id)?.move ? (postingsOf(situation).get(id)?.detach ?? 0) : 0;

/** Looks under markers, divides fleets, moves the blocks that are not where they are wanted, and sorties. */
export const direct = (situation: Situation): Action | undefined =>
  ofType(situation.legal, 'inspect')[0] ??
  ofType(situation.legal, 'patrol')[0] ??
  ofType(situation.legal, 'split').find(
    ({ block }) => situation.state.activation?.area && detachment(situation, block) > 0,
  ) ??
  pickUp(situation) ??
  ofType(situation.legal, 'sortie').find((offer) => wantsSortie(situation, offer)) ??
  ofType(situation.legal, 'done')[0] ??
  ofType(situation.legal, 'activate').find(({ block, course }) => course === null && own(situation, block)?.bound);

/** The moving block's next step. */
export function navigate(situation: Situation): Action | undefined {
  const block = situation.state.blocks.find(isMoving);
  return block && steer(situation, block, targetOf(situation, block));
}

/** A landfall: the one nearest to what the block is wanted for. */
export function chooseLandfall(situation: Situation): Action | undefined {
  const offers = ofType(situation.legal, 'steer');
  const block = own(situation, offers[0]?.block ?? null);
  if (!block) return undefined;
  const task =
    block.kind === 'fog'
      ? feintOf(situation, block)
      : block.kind === 'expedition'
        ? expeditionTask(situation, block.id)
        : undefined;
  const enemies = enemiesOf(situation);
  return bestOf(offers, ({ destination }) => {
    const landfall = situation.chart.find(destination ?? '');
    if (destination === (task ?? situation.stance.aim?.(situation, block))) return Number.POSITIVE_INFINITY;
    if (!landfall || !destination) return -1;
    // The Allies' choice is partly by lot, or the British would be waiting.
    if (situation.side === 'allied')
      return worthOfJoining(situation, block, destination, 1) * (1 + 0.6 * situation.random.fraction());
    return Math.max(
      0,
      ...enemies.map(({ hex, ships, odds }) => (hex ? (ships * odds) / (5 + voyage(situation, landfall, hex)) : 0)),
    );
  });
}

/** After a battle, holds on for the objective if the fleet can still take it. */
export function reviewCourse(situation: Situation): Action | undefined {
  const offers = ofType(situation.legal, 'steer');
  const block = own(situation, offers[0]?.block ?? null);
  const course = block
    ? betterCourse(
        situation,
        block,
        offers.map(({ destination }) => destination),
      )
    : null;
  return offers.find(({ destination }) => destination === course);
}
