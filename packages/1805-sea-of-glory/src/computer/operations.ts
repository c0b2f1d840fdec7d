// The computer's activations: which blocks to move, what to send to sea, and where.
import { bestOf, ofType } from '@age-of-sail/core/authoring';
import { isFleet, isMoving } from '../blocks/blocks.js';
import { partiesOf } from '../blocks/homeward.js';
import { isDamaged, isSound, isWrecked } from '../blocks/ships.js';
import { chartOf, hexAt, hexOf, isOff, isOffStation, samePlace } from '../map/places.js';
import { portOf } from '../pack/lookup.js';
import type { Block, Place } from '../pieces.js';
import type { Order } from '../types.js';
import { alliedTarget, ambitionOf, feintOf, flagshipOf, prospect, squadronIn } from './allied-plans.js';
import { type Mind, voyage } from './appraisal.js';
import { britishTarget, dispositions, ESCORT, expeditionTask, spareShips } from './british-plans.js';
import { steer } from './helm.js';

/** The chance of forcing a sortie past a blockade that is on station, rather than waiting for a gale. */
const BOLDNESS = 0.35;
/** The least prospect for which an Allied fleet leaves port. */
const WORTH_SAILING = 2;

const own = ({ state }: Mind, id: string | null): Block | undefined => state.blocks.find((block) => block.id === id);

/** How many more damaged ships a port could repair within three turns, after those already picked for it. */
function dockRoom({ state, pack }: Mind, port: string): number {
  const { closed, open } = partiesOf(state.picks);
  const coming = [...closed, ...(open ? [open] : [])].flatMap((party) => (party.port === port ? party.picks : []));
  return 3 * portOf(pack, port).repair - (state.harbours[port]?.ships.filter(isDamaged).length ?? 0) - coming.length;
}

/** Where each block is wanted. The British dispositions are made once, and only if a fleet asks. */
function planner(mind: Mind) {
  let made: Map<string, Place> | undefined;
  const targets = (): Map<string, Place> => {
    made ??= dispositions(mind);
    return made;
  };
  const of = (block: Block): Place =>
    mind.side === 'allied' ? alliedTarget(mind, block) : britishTarget(mind, block, targets);
  return { targets, of };
}

/** The best of some new courses for an Allied fleet that has nothing left to do where it is bound. */
function betterCourse(mind: Mind, block: Block, courses: readonly (string | null)[]): string | null {
  const { place, bound } = block;
  const present = bound ?? (place.kind === 'zone' ? place.port : hexAt(mind, place).id);
  if (prospect(mind, block, present) > 0) return null;
  const course = bestOf(courses, (id) => (id ? prospect(mind, block, id) : 0), 0);
  if (course) return course;
  // With work to do elsewhere, it waits for the Conseil to give the order.
  return courses.includes('closest') && (bound !== null || !ambitionOf(mind, block)) ? 'closest' : null;
}

function pickUp(mind: Mind, plan: ReturnType<typeof planner>): Order | undefined {
  const offers = ofType(mind.legal, 'activate');
  const blocks = mind.state.blocks.filter(({ id }) => offers.some((offer) => offer.block === id));
  // A bonus move goes to a fleet first. Otherwise the order is by lot, or the British would learn it.
  const isBonus = mind.state.activation?.kind === 'bonus';
  const start = blocks.length > 1 && mind.side === 'allied' ? mind.random.below(blocks.length) : 0;
  const turns = [...blocks.slice(start), ...blocks.slice(0, start)];
  for (const block of isBonus ? turns.sort((a, b) => b.ships.length - a.ships.length) : turns) {
    const choices = offers.filter((offer) => offer.block === block.id);
    const course =
      choices.length > 1 && isFleet(block)
        ? betterCourse(
            mind,
            block,
            choices.map((it) => it.course),
          )
        : null;
    const offer = choices.find((it) => it.course === course);
    if (offer && (course || isOffStation(block.place) || !samePlace(plan.of(block), block.place))) {
      return ofType(mind.legal, 'decoy').find((it) => it.block === block.id && isFleet(block)) ?? offer;
    }
  }
  return undefined;
}

function wantsSortie(mind: Mind, plan: ReturnType<typeof planner>, { port, block: id }: Order<'sortie'>): boolean {
  const { state } = mind;
  const block = own(mind, id);
  if (mind.side === 'british') {
    if (!block) return plan.targets().has(`port ${port}`);
    return block.kind === 'expedition'
      ? expeditionTask(mind, block.id) !== undefined
      : !samePlace(plan.of(block), block.place);
  }
  const squadron = squadronIn(mind, port);
  if (squadron.id !== (id ?? '') || squadron.ships.length === 0) return false;
  const isWatched = state.contacts.some(({ place }) => isOff(place, port) && !isOffStation(place));
  const isWorthIt = state.scenario.rules.conseil
    ? state.conseil?.some((it) => it && prospect(mind, squadron, it) > WORTH_SAILING)
    : (ambitionOf(mind, squadron) ?? flagshipOf(mind));
  return Boolean(isWorthIt) && (!isWatched || mind.random.fraction() < BOLDNESS);
}

/** Looks under markers, moves the blocks that are not where they are wanted, and sorties. */
export function direct(mind: Mind): Order | undefined {
  const plan = planner(mind);
  return (
    ofType(mind.legal, 'inspect')[0] ??
    ofType(mind.legal, 'patrol')[0] ??
    pickUp(mind, plan) ??
    ofType(mind.legal, 'sortie').find((offer) => wantsSortie(mind, plan, offer)) ??
    ofType(mind.legal, 'done')[0] ??
    ofType(mind.legal, 'activate').find(({ block, course }) => course === null && own(mind, block)?.bound)
  );
}

/** The moving block's next step. */
export function navigate(mind: Mind): Order | undefined {
  const block = mind.state.blocks.find(isMoving);
  return block && steer(mind, block, planner(mind).of(block));
}

/** Takes the undamaged ships and the admirals to sea, for the best destination. */
export function musterFleet(mind: Mind): Order | undefined {
  const { forming, picks, harbours } = mind.state;
  const port = forming?.port ?? '';
  const closings = ofType(mind.legal, 'putToSea');
  const block = own(mind, forming?.block ?? null);
  const ships = ofType(mind.legal, 'pickShip');
  if (mind.side === 'allied') {
    const squadron = squadronIn(mind, port);
    const closing = bestOf(closings, ({ destination }) => (destination ? prospect(mind, squadron, destination) : 0));
    return ofType(mind.legal, 'pickSound')[0] ?? ofType(mind.legal, 'pickAdmiral')[0] ?? closing ?? ships[0];
  }
  const wanted = block ? ESCORT : spareShips(mind, port);
  const sound = ships.find(({ ship }) => harbours[port]?.ships.some((it) => it.id === ship && isSound(it)));
  if (picks.filter(({ type }) => type === 'pickShip').length < wanted && sound) return sound;
  return (block ? undefined : ofType(mind.legal, 'pickAdmiral')[0]) ?? closings[0] ?? ships[0];
}

/** Gives half the ships, and no admiral, to the second convoy that is forced out of a port. */
export function shareEscort(mind: Mind): Order | undefined {
  const { forming, picks } = mind.state;
  const half = Math.floor((own(mind, forming?.block ?? null)?.ships.length ?? 0) / 2);
  return picks.length < half ? ofType(mind.legal, 'pickShip')[0] : undefined;
}

/** Merges fleets that are together, but leaves convoys to their own errands. */
export const mergeFleets = (mind: Mind): Order | undefined =>
  ofType(mind.legal, 'merge').find(({ into }) => own(mind, into)?.kind === 'fleet');

/** Sends in wrecks and prizes, and damaged British ships while a dockyard has room for them. */
export function sendCripples(mind: Mind): Order | undefined {
  const worth = ({ block, port }: Order<'sendHome'>): number => {
    const fleet = own(mind, block);
    const hasHulks = fleet && isOff(fleet.place, port) && (fleet.ships.some(isWrecked) || fleet.prizes.length > 0);
    if (hasHulks) return 1;
    return mind.side === 'british' ? dockRoom(mind, port) : 0;
  };
  return bestOf(ofType(mind.legal, 'sendHome'), worth, 0);
}

/** A damaged ship still fights, so a British dockyard is sent no more than it can repair in a few turns. */
export function pickCripple(mind: Mind): Order | undefined {
  const isFull = mind.side === 'british' && dockRoom(mind, mind.state.forming?.port ?? '') <= 0;
  return (isFull ? ofType(mind.legal, 'done')[0] : undefined) ?? ofType(mind.legal, 'pickShip')[0];
}

/** A landfall: the one nearest to what the block is wanted for. */
export function chooseLandfall(mind: Mind): Order | undefined {
  const offers = ofType(mind.legal, 'steer');
  const block = own(mind, offers[0]?.block ?? null);
  if (!block) return undefined;
  const task =
    block.kind === 'fog'
      ? feintOf(mind, block)
      : block.kind === 'expedition'
        ? expeditionTask(mind, block.id)
        : undefined;
  const marks =
    mind.side === 'british'
      ? mind.state.contacts.map(({ place }) => hexOf(mind, place))
      : mind.state.sites.map(({ id }) => chartOf(mind).find(id));
  return bestOf(offers, ({ destination }) => {
    const landfall = chartOf(mind).find(destination ?? '');
    if (destination === task) return 1;
    return landfall ? -Math.min(99, ...marks.map((mark) => (mark ? voyage(mind, landfall, mark) : 99))) : -100;
  });
}

/** After a battle, holds on for the objective if the fleet can still take it. */
export function reviewCourse(mind: Mind): Order | undefined {
  const offers = ofType(mind.legal, 'steer');
  const block = own(mind, offers[0]?.block ?? null);
  const course = block
    ? betterCourse(
        mind,
        block,
        offers.map(({ destination }) => destination),
      )
    : null;
  return offers.find(({ destination }) => destination === course);
}
