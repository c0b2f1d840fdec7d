// How often a turn changes hands, with and without a game's recommended orders.
import type { Engine, StandingOrder } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { createHost, type Look, memoryStore } from 'age-of-sail/core/host';

/** What some games came to. */
export interface Hands {
  turns: number;
  changes: number;
  /** How many fixed answers were not on offer, and so fell to the computer. */
  misses: number;
  /** The changes, by the kind of question that play came to. */
  readonly kinds: Record<string, number>;
}

/**
 * Plays games on a host, with `suggestAction` standing in for two people. Whoever has the game keeps it until he has
 * nothing to decide, and each time that it then goes to the other counts once.
 */
export async function handsOf(
  engine: Engine,
  setup: { readonly scenario: string; readonly turnLimit?: number },
  ordersFor: (turn: number) => readonly StandingOrder[],
  games: number,
): Promise<Hands> {
  const hands: Hands = { turns: 0, changes: 0, misses: 0, kinds: {} };
  const host = createHost({ engines: [engine], store: memoryStore() });
  for (let game = 0; game < games; game++) {
    const id = await host.create({ game: engine.game, ...setup });
    const seats = must(await host.facts(id)).players.map((player) => host.seat(id, player));
    /** The orders that each seat has left. He changes them only while he has the game. */
    const left = seats.map(() => ordersFor(1));
    for (const seat of seats) await seat.setOrders(ordersFor(1));
    let holder = 0;
    let look: Look = await must(seats[holder]).look();
    for (let move = 0; !look.view.outcome; move++) {
      if (look.legal.length > 0 && left[holder] !== ordersFor(look.view.turn)) {
        left[holder] = ordersFor(look.view.turn);
        look = await must(seats[holder]).setOrders(ordersFor(look.view.turn));
        continue;
      }
      if (look.legal.length > 0) {
        const actions = [engine.suggestAction(look.view, look.legal, `${game}/${move}`)];
        look = await must(seats[holder]).send({ requestId: `${move}`, version: look.version, actions });
        continue;
      }
      holder = 1 - holder;
      look = await must(seats[holder]).look({ since: Number.MAX_SAFE_INTEGER });
      const kind = look.view.pending.find(({ kind }) => kind)?.kind;
      if (!kind) continue;
      hands.changes++;
      hands.kinds[kind] = (hands.kinds[kind] ?? 0) + 1;
    }
    hands.turns += look.view.turn;
    for (const seat of ordersFor(1).length > 0 ? seats : []) {
      const { log } = await seat.look();
      hands.misses += log.filter(({ event }) => 'id' in event && event.id === 'answerNotOffered').length;
    }
  }
  return hands;
}
