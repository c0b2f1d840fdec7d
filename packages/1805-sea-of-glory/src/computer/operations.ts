// The computer's activations: which blocks to move, what to send to sea, and where.

import { bestOf, ofType } from '@age-of-sail/core/authoring';
import { isFleet, isMoving } from '../model/blocks.js';
import type { Block, Place } from '../model/pieces.js';
import { isOff, isOffStation, samePlace } from '../model/places.js';
import { isDamaged, isSound, isWrecked } from '../model/ships.js';
import { portOf } from '../pack/components.js';
import { chartOf, hexAt, hexOf } from '../pack/waters.js';
import { partiesOf } from '../rules/blocks/homeward.js';
import type { Action } from '../rules/builders.js';
import { alliedTarget, ambitionOf, feintOf, flagshipOf, prospect, squadronIn } from './allied-plans.js';
import { type Situation, voyage } from './appraisal.js';
import { britishTarget, dispositions, ESCORT, expeditionTask, spareShips } from './british-plans.js';
import { steer } from './helm.js';

/** The chance of forcing a sortie past a blockade that is on station, rather than waiting for a gale. */
const BOLDNESS = 0.35;
/** The least prospect for which an Allied fleet leaves port. */
const WORTH_SAILING = 2;

const own = ({ state }: Situation, id: string | null): Block | undefined =>
  state.blocks.find((block) => block.id === id);

/** How many more damaged ships a port could repair within three turns, after those already picked for it. */
function dockRoom({ state, pack }: Situation, port: string): number {
  const { closed, open } = partiesOf(state.picks);
  const coming = [...closed, ...(open ? [open] : [])].flatMap((party) => (party.port === port ? party.picks : []));
  return 3 * portOf(pack, port).repair - (state.harbours[port]?.ships.filter(isDamaged).length ?? 0) - coming.length;
}

/** Where each block is wanted. The British dispositions are made once, and only if a fleet asks. */
function planner(situation: Situation) {
  let made: Map<string, Place> | undefined;
  const targets = (): Map<string, Place> => {
    made ??= dispositions(situation);
    return made;
  };
  const of = (block: Block): Place =>
    situation.side === 'allied' ? alliedTarget(situation, block) : britishTarget(situation, block, targets);
  return { targets, of };
}

/** The best of some new courses for an Allied fleet that has nothing left to do where it is bound. */
function betterCourse(situation: Situation, block: Block, courses: readonly (string | null)[]): string | null {
  const { place, bound } = block;
  const present = bound ?? (place.kind === 'zone' ? place.port : hexAt(situation, place).id);
  if (prospect(situation, block, present) > 0) return null;
  const course = bestOf(courses, (id) => (id ? prospect(situation, block, id) : 0), 0);
  if (course) return course;
  // With work to do elsewhere, it waits for the Conseil to give the order.
  return courses.includes('closest') && (bound !== null || !ambitionOf(situation, block)) ? 'closest' : null;
}

function pickUp(situation: Situation, plan: ReturnType<typeof planner>): Action | undefined {
  const offers = ofType(situation.legal, 'activate');
  const blocks = situation.state.blocks.filter(({ id }) => offers.some((offer) => offer.block === id));
  // A bonus move goes to a fleet first. Otherwise the order is by lot, or the British would learn it.
  const isBonus = situation.state.activation?.kind === 'bonus';
  const start = blocks.length > 1 && situation.side === 'allied' ? situation.random.below(blocks.length) : 0;
  const turns = [...blocks.slice(start), ...blocks.slice(0, start)];
  for (const block of isBonus ? turns.sort((a, b) => b.ships.length - a.ships.length) : turns) {
    const choices = offers.filter((offer) => offer.block === block.id);
    const course =
      choices.length > 1 && isFleet(block)
        ? betterCourse(
            situation,
            block,
            choices.map((it) => it.course),
          )
        : null;
    const offer = choices.find((it) => it.course === course);
    if (offer && (course || isOffStation(block.place) || !samePlace(plan.of(block), block.place))) {
      return ofType(situation.legal, 'decoy').find((it) => it.block === block.id && isFleet(block)) ?? offer;
    }
  }
  return undefined;
}

function wantsSortie(
  situation: Situation,
  plan: ReturnType<typeof planner>,
  { port, block: id }: Action<'sortie'>,
): boolean {
  const { state } = situation;
  const block = own(situation, id);
  if (situation.side === 'british') {
    if (!block) return plan.targets().has(`port ${port}`);
    return block.kind === 'expedition'
      ? expeditionTask(situation, block.id) !== undefined
      : !samePlace(plan.of(block), block.place);
  }
  const squadron = squadronIn(situation, port);
  if (squadron.id !== (id ?? '') || squadron.ships.length === 0) return false;
  const isWatched = state.contacts.some(({ place }) => isOff(place, port) && !isOffStation(place));
  const isWorthIt = state.scenario.rules.conseil
    ? state.conseil?.some((it) => it && prospect(situation, squadron, it) > WORTH_SAILING)
    : (ambitionOf(situation, squadron) ?? flagshipOf(situation));
  return Boolean(isWorthIt) && (!isWatched || situation.random.fraction() < BOLDNESS);
}

/** Looks under markers, moves the blocks that are not where they are wanted, and sorties. */
export function direct(situation: Situation): Action | undefined {
  const plan = planner(situation);
  return (
    ofType(situation.legal, 'inspect')[0] ??
    ofType(situation.legal, 'patrol')[0] ??
    pickUp(situation, plan) ??
    ofType(situation.legal, 'sortie').find((offer) => wantsSortie(situation, plan, offer)) ??
    ofType(situation.legal, 'done')[0] ??
    ofType(situation.legal, 'activate').find(({ block, course }) => course === null && own(situation, block)?.bound)
  );
}

/** The moving block's next step. */
export function navigate(situation: Situation): Action | undefined {
  const block = situation.state.blocks.find(isMoving);
  return block && steer(situation, block, planner(situation).of(block));
}

/** Takes the undamaged ships and the admirals to sea, for the best destination. */
export function musterFleet(situation: Situation): Action | undefined {
  const { forming, picks, harbours } = situation.state;
  const port = forming?.port ?? '';
  const closings = ofType(situation.legal, 'putToSea');
  const block = own(situation, forming?.block ?? null);
  const ships = ofType(situation.legal, 'pickShip');
  if (situation.side === 'allied') {
    const squadron = squadronIn(situation, port);
    const closing = bestOf(closings, ({ destination }) =>
      destination ? prospect(situation, squadron, destination) : 0,
    );
    return ofType(situation.legal, 'pickSound')[0] ?? ofType(situation.legal, 'pickAdmiral')[0] ?? closing ?? ships[0];
  }
  const wanted = block ? ESCORT : spareShips(situation, port);
  const sound = ships.find(({ ship }) => harbours[port]?.ships.some((it) => it.id === ship && isSound(it)));
  if (picks.filter(({ type }) => type === 'pickShip').length < wanted && sound) return sound;
  return (block ? undefined : ofType(situation.legal, 'pickAdmiral')[0]) ?? closings[0] ?? ships[0];
}

/** Gives half the ships, and no admiral, to the second convoy that is forced out of a port. */
export function shareEscort(situation: Situation): Action | undefined {
  const { forming, picks } = situation.state;
  const half = Math.floor((own(situation, forming?.block ?? null)?.ships.length ?? 0) / 2);
  return picks.length < half ? ofType(situation.legal, 'pickShip')[0] : undefined;
}

/** Merges fleets that are together, but leaves convoys to their own errands. */
export const mergeFleets = (situation: Situation): Action | undefined =>
  ofType(situation.legal, 'merge').find(({ into }) => own(situation, into)?.kind === 'fleet');

/** Sends in wrecks and prizes, and damaged British ships while a dockyard has room for them. */
export function sendCripples(situation: Situation): Action | undefined {
  const worth = ({ block, port }: Action<'sendHome'>): number => {
    const fleet = own(situation, block);
    const hasHulks = fleet && isOff(fleet.place, port) && (fleet.ships.some(isWrecked) || fleet.prizes.length > 0);
    if (hasHulks) return 1;
    return situation.side === 'british' ? dockRoom(situation, port) : 0;
  };
  return bestOf(ofType(situation.legal, 'sendHome'), worth, 0);
}

/** A damaged ship still fights, so a British dockyard is sent no more than it can repair in a few turns. */
export function pickCripple(situation: Situation): Action | undefined {
  const isFull = situation.side === 'british' && dockRoom(situation, situation.state.forming?.port ?? '') <= 0;
  return (isFull ? ofType(situation.legal, 'done')[0] : undefined) ?? ofType(situation.legal, 'pickShip')[0];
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
  const marks =
    situation.side === 'british'
      ? situation.state.contacts.map(({ place }) => hexOf(situation, place))
      : situation.state.sites.map(({ id }) => chartOf(situation).find(id));
  return bestOf(offers, ({ destination }) => {
    const landfall = chartOf(situation).find(destination ?? '');
    if (destination === task) return 1;
    return landfall ? -Math.min(99, ...marks.map((mark) => (mark ? voyage(situation, landfall, mark) : 99))) : -100;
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
