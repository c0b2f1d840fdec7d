import type { LogEntry } from 'boardgame.io';
import type { Refusal } from '../errors.js';
import type { HostState } from './game.js';
import type { Onlooker } from './onlooker.js';
import type { History, MatchStore, Stored } from './store.js';
import { movesSince } from './trail.js';

/** The sockets that watch one match on this server. */
export class Audience extends Set<Onlooker> {
  /** Whether anyone is watching from that seat. */
  hasSeat(playerID: string): boolean {
    return [...this].some((onlooker) => onlooker.playerID === playerID);
  }

  /** Gives a refusal to whoever is watching from that seat. */
  tellSeat(playerID: string, refusal: Refusal): void {
    for (const onlooker of this) if (onlooker.playerID === playerID) onlooker.answer(refusal);
  }

  /**
   * Sends each onlooker what it lacks of a match that has just been read. `latest` is the log of the last move, if it
   * is at hand, and `clients` is asked for only if it is needed.
   */
  async show(
    { state: stored, metadata }: Stored,
    store: MatchStore,
    clients: () => HostState['clients'],
    latest?: readonly LogEntry[],
  ): Promise<void> {
    let history: History | undefined;
    let state: Stored['state'] | undefined;
    for (const onlooker of this) onlooker.checkSeat(metadata);
    for (const onlooker of this) {
      const missed = onlooker.point ? movesSince(onlooker.point, stored) : null;
      if (missed !== 0) {
        state ??= { ...stored, G: { ...stored.G, clients: clients() } };
        if (missed === 1 && latest) onlooker.update(state, latest);
        else {
          history ??= await store.history(stored);
          if (missed === null) onlooker.sync(state, metadata, history);
          else {
            const unseen = history.log.filter(({ _stateID }) => _stateID >= stored._stateID - missed);
            onlooker.update(state, unseen);
          }
        }
      }
      onlooker.showRoster(metadata);
    }
  }
}
