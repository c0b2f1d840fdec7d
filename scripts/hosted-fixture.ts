// A hosted game as a store holds it, for later releases to open.
import type { Engine } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { createHost, memoryStore } from 'age-of-sail/core/host';
import type { StoredHosted } from './fixtures.js';

const MOVES = 40;

/** Plays the first seat for a while against the computer, with the recommended orders and an undo where one is allowed. */
export async function hostedGame(engine: Engine, scenario: string): Promise<StoredHosted> {
  const store = memoryStore();
  const host = createHost({ engines: [engine], store });
  const [player, ...computer] = must(engine.scenarios.find(({ id }) => id === scenario)).players;
  const id = await host.create({ game: engine.game, scenario, computer });
  const seat = host.seat(id, must(player));
  let look = await seat.setOrders(engine.standingOrders.recommended);
  for (let move = 0; move < MOVES && look.legal.length > 0; move++) {
    const actions = [engine.suggestAction(look.view, look.legal, move)];
    look = await seat.send({ requestId: `${move}`, version: look.version, actions });
    if (move % 10 === 0 && look.canUndo) look = await seat.undo();
  }
  const { revision, head } = must(await store.read(id));
  const { log, version, orders } = await seat.look();
  return {
    id,
    head,
    entries: await store.entries(id, 1, revision),
    seat: must(player),
    look: { log, version, orders },
  };
}
