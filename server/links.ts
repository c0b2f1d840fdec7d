// Private links. A game keeps only the hash of each token, among its labels, so the database gives no seat away.
import { createHash, randomBytes } from 'node:crypto';
import { must } from 'age-of-sail/core/authoring';
import type { Host, NewGame } from 'age-of-sail/core/host';
import { lru } from 'tiny-lru';
import { Problem } from './problems.js';

/** One way into a game. */
export interface Link {
  /** Goes in the header `Authorization: Bearer <token>`. */
  readonly token: string;
  /** Opens the table. The token is in its fragment, which a browser sends to no server. */
  readonly url: string;
}

/** A new game's links. They are given once, and cannot be had again. */
export interface Invitation {
  readonly id: string;
  readonly seats: Readonly<Record<string, Link>>;
  readonly spectator: Link;
}

/** The labels for the two seats, in the scenario's order, for any referee, and for the spectators. */
const PLACES = ['first', 'second', 'referee', 'spectator'] as const;
const REMEMBERED = 2000;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Makes and recognises the links of a host's games. */
export class Links {
  readonly #host: Host;
  /** A game's links never change, so those in use need not be read each time. */
  readonly #seats = lru<{ readonly seat: string | null }>(REMEMBERED);

  constructor(host: Host) {
    this.#host = host;
  }

  /** Makes a game, with a link for each person and one for spectators. */
  async invite(game: NewGame, site: string): Promise<Invitation> {
    const tokens = PLACES.map(() => randomBytes(24).toString('base64url'));
    const labels = Object.fromEntries(PLACES.map((place, index) => [place, hashOf(must(tokens[index]))]));
    const id = await this.#host.create({ ...game, labels });
    const { players, computer } = must(await this.#host.facts(id));
    const links = tokens.map((token) => ({ token, url: `${site}#play/${id}/${token}` }));
    const seats = players.flatMap((seat, index) => (computer.includes(seat) ? [] : [[seat, links[index]]]));
    return { id, seats: Object.fromEntries(seats), spectator: must(links.at(-1)) };
  }

  /** The seat that a token opens, or `null` for a spectator. A game that is not there looks like a wrong token. */
  async seatOf(id: string, token: string): Promise<string | null> {
    const hash = hashOf(token);
    const key = `${hash} ${id}`;
    const known = this.#seats.get(key);
    if (known) return known.seat;
    const facts = await this.#host.facts(id);
    const index = PLACES.findIndex((place) => facts?.labels[place] === hash);
    if (index < 0) throw new Problem('BAD_LINK');
    const seat = facts?.players[index] ?? null;
    this.#seats.set(key, { seat });
    return seat;
  }
}
