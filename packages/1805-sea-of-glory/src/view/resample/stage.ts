// What the seat knows of the step in hand, and the other side's part in it. Blocks that meet are shuffled (7.4), so
// which of them has moved, and how far, is drawn afresh too.

import { idsOf, must } from '@age-of-sail/core/authoring';
import { findBlock, isMoving, NORTH_SEA, newMove } from '../../model/blocks.js';
import { contactsOf } from '../../model/contacts.js';
import type { Block, Move, Place } from '../../model/pieces.js';
import { byPlace, inPort, isAfloat, isOffStation, samePlace, sameWaters } from '../../model/places.js';
import type { Activation } from '../../model/position.js';
import { hexOf } from '../../pack/waters.js';
import type { Frame, State } from '../../rules/builders.js';
import { arrivedForces, type Berth, type Box, berthAt, type Drawing, isFleetBerth, matchForces } from './berths.js';

/** The chance that Allies who share a hex with the British are at their searches, when nothing shows what they do. */
const SEARCHING = 0.25;

const AFRESH: readonly Frame[] = [{ kind: 'rendezvous' }, { kind: 'searches' }, { kind: 'impulse' }];

/** Whether the other side is at one of the steps of its own chit, which all look alike from outside. */
function isOutOfSight({ state, owner }: Drawing): boolean {
  const { activation, battle, agenda } = state;
  const top = agenda.at(-1);
  if (!top || battle || activation?.side !== owner || !['wind', 'bonus'].includes(activation.kind)) return false;
  if (top.kind === 'search')
    return top.side === 'allied' && owner === 'allied' && top.waiting.some((id) => findBlock(state, owner, id));
  if (top.kind === 'naming') return owner === 'british';
  if (top.kind === 'homeward') return top.side === owner;
  return ['impulse', 'move', 'muster', 'split', 'fog', 'heading', 'sweep', 'rendezvous'].includes(top.kind);
}

/** What was seen of a block's move. */
function moveSeen({ state, random }: Drawing, { status, intent, sortie, spotted }: Move): Move {
  const { kind, allowance } = must(state.activation);
  const spent = allowance - random.below(Math.floor((allowance * 2) / 3) + 1);
  const paid = kind === 'forced' || sortie || intent === 'sea';
  return newMove(allowance - spent, { status, intent, sortie, spotted, spent, paid, stationary: false });
}

/** The other side's part in the step in hand. */
export class Stage {
  /** Its blocks out of port, and any that is being forced out of one. */
  readonly berths: Berth[] = [];
  /** The berth that stands in for each block that the seat could point at. */
  private readonly standIns = new Map<string, Berth>();
  private readonly isOutOfSight: boolean;
  private fugitive: Berth | undefined;

  constructor(
    private readonly drawing: Drawing,
    private readonly box: Box,
  ) {
    const { state, owner, random } = drawing;
    this.isOutOfSight = isOutOfSight(drawing);
    for (const { place, blocks, faceDown } of contactsOf(state.blocks[owner])) {
      const first = random.below(blocks);
      for (let nth = 0; nth < blocks; nth++)
        this.berths.push({ ...berthAt(place), isFaceDown: (first + nth) % blocks < faceDown });
    }
    const deploying = state.agenda.flatMap((frame) => (frame.kind === 'deployment' ? frame.forces : []));
    const forces = arrivedForces(drawing).filter(({ id }) => deploying.includes(id));
    matchForces(drawing, box, this.berths, forces);
    if (state.activation?.side === owner && !state.outcome && !this.isOutOfSight) this.markMoves();
    this.markBattle();
    this.markFrames();
  }

  /** The agenda and the activation, once the berths are filled. */
  finish(): Pick<State, 'agenda' | 'activation' | 'battle'> {
    const { state, owner } = this.drawing;
    const { activation, battle, agenda } = state;
    const blocks = idsOf(this.berths.filter(({ isEngaged }) => isEngaged));
    const frames = this.isOutOfSight
      ? [...agenda.slice(0, agenda.findIndex(({ kind }) => kind === 'standDown') + 1), ...this.anyStep()]
      : agenda.flatMap((frame, index) => this.frameFor(frame, index === agenda.length - 1, blocks));
    return {
      agenda: frames,
      activation: activation && (activation.side === owner ? this.theirs(activation) : this.ours(activation)),
      battle: battle && { ...battle, lines: { ...battle.lines, [owner]: { ...battle.lines[owner], blocks } } },
    };
  }

  private standIn({ id, place }: Block): Berth {
    const taken = [...this.standIns.values()];
    const berth =
      this.standIns.get(id) ??
      this.berths.find((it) => samePlace(it.place, place) && !taken.includes(it)) ??
      this.launch(place);
    this.standIns.set(id, berth);
    return berth;
  }

  /** A fleet in a port that it must leave. */
  private launch(place: Place): Berth {
    const berth = berthAt(place);
    this.box.giveFleet(berth);
    this.berths.push(berth);
    return berth;
  }

  /** The seat sees the block that is moving, and every block that comes off a track (12.5). */
  private markMoves(): void {
    const { state, owner } = this.drawing;
    const order = ({ move }: Block): number => ['moving', 'waiting', 'done'].indexOf(move?.status ?? '');
    const seen = state.blocks[owner].filter((it) => isMoving(it) || (it.move && state.activation?.kind === 'arrival'));
    for (const block of seen.sort((a, b) => byPlace(a, b) || order(a) - order(b))) {
      const berth = this.standIn(block);
      berth.move = moveSeen(this.drawing, must(block.move));
      if (berth.move.sortie && owner === 'allied') this.box.giveFleet(berth);
    }
  }

  /** It sees the positions that the battle fleet is drawn from, but not how many blocks make it up. */
  private markBattle(): void {
    const { state, owner } = this.drawing;
    const engaged = state.blocks[owner].filter(
      ({ id }) => id !== NORTH_SEA && state.battle?.lines[owner].blocks.includes(id),
    );
    for (const block of engaged.sort((a, b) => byPlace(a, b) || Number(isMoving(b)) - Number(isMoving(a)))) {
      const there = this.berths.filter(({ place }) => samePlace(place, block.place));
      if (block.place.kind === 'port' || there.some(({ isEngaged }) => isEngaged)) continue;
      const berth = must(there.find(({ move }) => (move?.status === 'moving') === isMoving(block)) ?? there[0]);
      this.box.giveFleet(berth);
      berth.isEngaged = true;
    }
  }

  private markFrames(): void {
    const { state, owner } = this.drawing;
    const top = state.agenda.at(-1);
    if (!top || this.isOutOfSight) return;
    if (top.kind === 'naming' && owner === 'british' && !this.berths.some(({ kind }) => kind === 'fleet')) {
      const [berth] = this.berths.filter(({ kind }) => kind === null);
      if (berth) this.box.giveFleet(berth);
    }
    const heading = top.kind === 'heading' && top.side === owner && findBlock(state, owner, top.block);
    if (heading) this.standIn(heading);
    const port = this.fallenPort(top);
    if (port) this.fugitive = this.launch(port);
  }

  /** The port from which a fleet is about to be forced, if the seat has cause to think that one is (22.3.1). */
  private fallenPort(top: Frame): Place | undefined {
    const { state, owner, seat } = this.drawing;
    if (top.kind === 'directive' && seat === 'allied') {
      const port = state.events.findLast((event) => event.type === 'portTaken')?.port;
      const count = state.intelligence[seat].masts.find((it) => it.port === port);
      return count?.report.ships.most ? inPort(count.port) : undefined;
    }
    const id = top.kind === 'escort' ? top.from : top.kind === 'naming' || top.kind === 'forcedSortie' ? top.block : '';
    const place = findBlock(state, owner, id)?.place;
    return place?.kind === 'port' ? place : undefined;
  }

  /** The other side's chit at a step of chance's choosing, with some of its blocks moved. */
  private anyStep(): readonly Frame[] {
    const { state, seat, owner, random } = this.drawing;
    const { kind, area, allowance } = must(state.activation);
    const active = this.berths.filter(
      ({ place }) => isAfloat(place) && (!area || hexOf(this.drawing, place)?.area === area),
    );
    const hunters = active.filter(
      ({ place }) => !isOffStation(place) && state.blocks[seat].some((it) => sameWaters(it.place, place)),
    );
    if (owner === 'allied' && hunters.length > 0 && random.fraction() < SEARCHING) {
      const hunter = random.pick(hunters);
      hunter.move = newMove(allowance, { status: 'done' });
      const search = {
        kind: 'search',
        side: owner,
        place: hunter.place,
        active: true,
        waiting: [hunter.id],
        found: [],
      } as const;
      return [{ kind: 'rendezvous' }, search];
    }
    const moved = active.filter(() => random.below(2) === 0);
    for (const berth of kind === 'bonus' ? moved.slice(0, 1) : moved)
      berth.move = newMove(allowance, { status: 'done' });
    return AFRESH;
  }

  private searchFor(frame: Frame<'search'>): Frame<'search'> {
    const { state, owner } = this.drawing;
    const inPlay = (ids: readonly string[]): Block[] => ids.flatMap((id) => findBlock(state, owner, id) ?? []);
    const [waiting, found] = [inPlay(frame.waiting), inPlay(frame.found)];
    const posts = [...waiting, ...found].map(({ place }) => place);
    const there = this.berths
      .filter(({ place }) => posts.some((post) => samePlace(post, place)))
      .sort((a, b) => Number(isFleetBerth(b)) - Number(isFleetBerth(a)));
    const finders = there.slice(0, Math.min(found.length, there.length - Math.sign(waiting.length)));
    return { ...frame, found: idsOf(finders), waiting: waiting.length > 0 ? idsOf(there.slice(finders.length)) : [] };
  }

  /** A frame with the other side's blocks replaced. Those that would tell a secret by being there are left out. */
  private frameFor(frame: Frame, isTop: boolean, engaged: readonly string[]): Frame | Frame[] {
    const { state, owner, random } = this.drawing;
    const { fugitive } = this;
    const flight: Frame[] = fugitive && isTop ? [{ kind: 'forcedSortie', side: owner, block: fugitive.id }] : [];
    const dispersal: Frame[] =
      fugitive && isTop ? [{ kind: 'escort', side: owner, block: null, from: fugitive.id, keeps: 1 }] : [];
    if ('side' in frame && frame.side !== owner) return frame;
    switch (frame.kind) {
      case 'directive':
        return [...flight, frame];
      case 'forcedSortie':
        return flight;
      case 'escort':
        return [...flight, ...dispersal];
      case 'naming': {
        if (owner !== 'british') return frame;
        const fleet = this.berths.find(({ kind }) => kind === 'fleet');
        return fugitive || !isTop || !fleet ? [...flight, ...dispersal] : { ...frame, block: fleet.id };
      }
      case 'heading':
        return isTop ? { ...frame, block: must(this.standIns.get(frame.block)).id } : [];
      case 'newCourse':
        return owner === 'allied' ? engaged.slice(0, 1).map((block) => ({ ...frame, block })) : frame;
      case 'search':
        return this.searchFor(frame);
      case 'sweep':
        return isTop || state.activation?.side !== owner ? frame : [];
      case 'raids': {
        const isMarked = ({ place }: Berth): boolean =>
          state.sites.some(
            ({ id, marker }) =>
              marker === 'hidden' && id === ('port' in place ? place.port : 'hex' in place && place.hex),
          );
        const tried = this.berths.filter(
          (it) => it.id && isAfloat(it.place) && isMarked(it) && owner === 'allied' && random.below(2) === 0,
        );
        return {
          ...frame,
          tried: [...frame.tried.filter((it) => !it.includes(' ')), ...tried.map(({ id }) => `raid ${id}`)],
        };
      }
      default:
        return frame;
    }
  }

  /** The other side's activation. A search that is under way has been made by all the blocks in its waters. */
  private theirs(activation: Activation): Activation {
    const { state } = this.drawing;
    const search = this.isOutOfSight ? undefined : state.agenda.find((frame) => frame.kind === 'search');
    const busy = this.berths.filter(
      ({ move, isEngaged, place }) => isEngaged || (search?.active ? sameWaters(place, search.place) : move),
    );
    const chosen = activation.kind === 'bonus' ? idsOf(busy.slice(0, 1)) : [];
    return { ...activation, chosen, ashore: [], sailed: [], split: [], searched: [], watched: [], patrol: null };
  }

  /** The seat's own activation. It has seen which positions have searched for its blocks. */
  private ours(activation: Activation): Activation {
    const { state, owner, seat } = this.drawing;
    const harbours = Object.entries(state.harbours).flatMap(([port, it]) => (state.holders[port] === seat ? it : []));
    const own = [
      ...idsOf(state.blocks[seat]),
      ...harbours.flatMap(({ ships, prizes, admirals }) => [...idsOf(ships), ...prizes, ...admirals]),
    ];
    const watched = state.blocks[seat].flatMap(({ id: mover }) => {
      const posts = activation.watched.flatMap(
        (it) => (it.mover === mover && findBlock(state, owner, it.watcher)?.place) || [],
      );
      return this.berths
        .filter(({ place }) => isAfloat(place) && posts.some((post) => samePlace(post, place)))
        .map(({ id: watcher }) => ({ mover, watcher }));
    });
    return { ...activation, ashore: activation.ashore.filter((id) => own.includes(id)), watched };
  }
}
