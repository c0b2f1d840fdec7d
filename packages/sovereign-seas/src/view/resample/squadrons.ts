// Deals the enemy's unseen ships and leaders among his markers.
import type { Random } from '@age-of-sail/core';
import { bestOf, must, sumBy } from '@age-of-sail/core/authoring';
import { NATIONS, type Nation, type Power, sideOfNation } from '../../model/nations.js';
import { leadersAboard, type Ship } from '../../model/pieces.js';
import { DECOY_RATING, SPAN_OF_COMMAND, seniorRating } from '../../rules/basics/command.js';
import type { Contact, Knowledge } from './knowledge.js';

/** The counters that are still to be dealt, which dealing uses up. */
export interface Stock {
  readonly ships: Record<Nation, Ship[]>;
  /** Leaders who may be in play, the likeliest first, and how many more of each nation are. */
  readonly leaders: string[];
  readonly posts: Record<Nation, number>;
}

/** A marker and what it has been dealt. */
export interface Hand extends Contact {
  readonly nation: Power;
  readonly ships: Ship[];
  readonly leaders: string[];
  /** Whether it may take more ships than it is known to have. */
  isOpen: boolean;
}

/** Two ships hold an area, so few squadrons have less (8.1). */
const PICKET = 2;

/** Takes the likeliest leader whose rating suits. */
export function takeLeader({ components }: Knowledge, stock: Stock, suits: (rating: number) => boolean): string[] {
  const place = stock.leaders.findIndex((id) => {
    const { nation, rating } = components.leader(id);
    return stock.posts[nation] > 0 && suits(rating);
  });
  if (place < 0) return [];
  stock.posts[components.leader(must(stock.leaders[place])).nation]--;
  return stock.leaders.splice(place, 1);
}

/** The points that the moving marker has paid (6.1). */
export const pointsSpent = ({ components, view: { move } }: Knowledge): number =>
  sumBy(
    [...(move?.route ?? []).entries()],
    ([step, area]) => components.exit(move?.route[step - 1] ?? '', area)?.cost ?? 0,
  );

class Dealer {
  private readonly russianLeaders: string[];

  constructor(
    private readonly known: Knowledge,
    private readonly stock: Stock,
    private readonly hands: readonly Hand[],
    private readonly random: Random,
  ) {
    // Russians sail under their own leaders (11.O).
    this.russianLeaders = stock.leaders.filter((id) => known.components.leader(id).nation === 'russia');
    for (const id of this.russianLeaders) stock.leaders.splice(stock.leaders.indexOf(id), 1);
  }

  private isMoving({ marker }: Hand): boolean {
    const { move } = this.known.view;
    return move?.side === marker.side && move.token === marker.token;
  }

  private admits(hand: Hand, nation: Nation): boolean {
    const { components, view } = this.known;
    if (nation !== 'russia') return true;
    const { port, area } = hand.marker;
    const areas = this.isMoving(hand) ? must(view.move).route : [port ? components.port(port).area : area];
    return areas.every((it) => it === null || components.area(it).european);
  }

  private isReal = (hand: Hand): boolean => hand.seen.ships.length + hand.ships.length > 0;

  private hasRoom({ marker: { port }, nation }: Hand): boolean {
    const { components, view } = this.known;
    const real = this.hands.filter(this.isReal);
    if (port !== null) return real.filter((it) => it.marker.port === port).length < components.port(port).rating;
    const berths = sumBy(components.pack.ports.list, ({ id, rating }) => (view.ports[id] === nation ? rating : 0));
    return !this.known.isPlacing || real.filter((it) => it.nation === nation).length < berths;
  }

  private fill(hand: Hand, count: number): void {
    for (const nation of [hand.nation, ...NATIONS].filter((it) => this.admits(hand, it)))
      hand.ships.push(...this.stock.ships[nation].splice(0, Math.max(0, count - hand.ships.length)));
  }

  private lead(hand: Hand, suits: (rating: number) => boolean): number {
    const { known, stock } = this;
    hand.leaders.push(...takeLeader(known, stock, suits));
    return Math.max(0, ...hand.leaders.map((id) => known.components.leader(id).rating));
  }

  /** Gives a marker what it is known to have. */
  private honour(hand: Hand): void {
    const { ships, fewest, rating, strength, isExact } = hand.seen;
    if (ships.length > 0 && isExact) return;
    const spent = this.isMoving(hand) && !this.known.view.move?.bound ? pointsSpent(this.known) : 0;
    const mayBeDecoy =
      fewest === 0 &&
      [rating ?? DECOY_RATING, Math.max(strength, spent, DECOY_RATING)].every((it) => it === DECOY_RATING);
    if (mayBeDecoy && ((rating === null && !isExact) || this.random.below(2))) {
      hand.isOpen = rating === null && !isExact;
      return;
    }
    const most = isExact ? strength - Math.max(1, fewest) : Number.POSITIVE_INFINITY;
    const senior = this.lead(hand, (it) => (rating === null ? it >= spent && it <= most : it === rating));
    this.fill(hand, Math.max(1, fewest, strength - senior) - ships.length);
    hand.isOpen = !isExact;
  }

  /** Makes a real squadron of a marker that might have been a decoy. */
  private commission(hand: Hand): void {
    const spent = this.isMoving(hand) ? pointsSpent(this.known) : 0;
    this.lead(hand, (it) => it >= spent);
    if (hand.leaders.length > 0) this.fill(hand, Math.min(PICKET, this.stock.ships[hand.nation].length));
  }

  /** Shares a navy's other ships among its squadrons, so that a few grow into fleets. */
  private spread(nation: Nation): void {
    const ships = this.stock.ships[nation];
    const open = this.hands.filter((it) => it.isOpen && this.admits(it, nation));
    const own = open.filter((it) => it.nation === nation || nation === 'russia');
    const takers = [
      own.filter(this.isReal).slice(0, nation === 'russia' ? 1 : undefined),
      own.filter((it) => this.hasRoom(it)).slice(0, 1),
      open.filter(this.isReal),
      open.slice(0, 1),
      this.hands,
    ].find((it) => it.length > 0);
    const shares = (takers ?? []).map((hand) => ({ hand, share: (0.05 + this.random.fraction()) ** 5 }));
    for (const ship of ships.splice(0))
      bestOf(
        shares,
        ({ hand, share }) => share / (hand.ships.length + 1) - Number(hand.ships.length >= 2 * SPAN_OF_COMMAND),
      )?.hand.ships.push(ship);
  }

  /** A leader for every sixteen ships, where there are any left (6.4). */
  private staff(hand: Hand): void {
    const { components } = this.known;
    const { rating, isExact } = hand.seen;
    const senior = rating !== null || isExact ? this.lead(hand, () => false) : Number.POSITIVE_INFINITY;
    if (hand.ships.some(({ id }) => components.ship(id).nation === 'russia') && this.stock.posts.russia > 0) {
      const place = this.russianLeaders.findIndex((id) => components.leader(id).rating <= senior);
      if (place >= 0 && hand.leaders.length < hand.ships.length) {
        hand.leaders.push(...this.russianLeaders.splice(place, 1));
        this.stock.posts.russia--;
      }
    }
    for (let stack = hand.leaders.length; stack * SPAN_OF_COMMAND < hand.ships.length; stack++)
      this.lead(hand, (it) => it <= senior);
  }

  deal(): void {
    const { hands, stock, random } = this;
    const certainty = ({ seen }: Hand) => 2 * Number(seen.rating !== null) + Number(seen.isExact);
    for (const hand of hands.toSorted((a, b) => certainty(b) - certainty(a))) this.honour(hand);
    const thrift = 1 + random.below(3);
    for (const hand of hands) {
      const leaders = sumBy(NATIONS, (it) => (it === 'russia' ? 0 : stock.posts[it]));
      const isFirst = !hands.some((it) => it.nation === hand.nation && this.isReal(it));
      const isWanted = stock.ships[hand.nation].length > 0 && (isFirst || leaders >= thrift);
      if (isWanted && hand.isOpen && !this.isReal(hand) && this.hasRoom(hand)) this.commission(hand);
    }
    for (const nation of NATIONS) if (sideOfNation(nation) === this.known.enemy) this.spread(nation);
    for (const hand of hands) this.staff(hand);
    stock.leaders.push(...this.russianLeaders);
  }
}

/** Deals the whole stock of ships, and the leaders that they need, to these hands in their order. */
export const deal = (known: Knowledge, stock: Stock, hands: readonly Hand[], random: Random): void =>
  new Dealer(known, stock, hands, random).deal();

/** A hand as a line of battle. Ships that were seen stay together, ahead if their leader is the senior (6.1). */
export function lineOf({ components }: Knowledge, { seen, ships, leaders }: Hand): Ship[] {
  const gap = Math.min(SPAN_OF_COMMAND, Math.floor(ships.length / Math.max(1, leaders.length)));
  const step = leaders.length * gap < ships.length ? Math.min(SPAN_OF_COMMAND, gap + 1) : gap;
  const places = leaders.map((_id, stack) => Math.min(stack * step, ships.length - leaders.length + stack));
  const dealt = ships.map((ship, place) => ({ ...ship, leader: leaders[places.indexOf(place)] ?? null }));
  const isJunior =
    leadersAboard(seen.ships).length === 0 || seniorRating(components, dealt) > seniorRating(components, seen.ships);
  return isJunior ? [...dealt, ...seen.ships] : [...seen.ships, ...dealt];
}
