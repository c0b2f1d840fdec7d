import type { BaseAction, BaseState, Engine, GameTypes, Setup } from '../engine.js';
import type { LogEntry } from '../match/types.js';
import type { Odds } from '../odds.js';
import type { MissingChoice } from '../offers/missing.js';
import type { StandingOrder } from '../standing-orders.js';
import type { Store } from './store.js';

/** What one of the host's own lines in a log says. Its message is `host.note.<id>`. */
export type NoteId =
  | 'orderAnswered'
  | 'computerAnswered'
  | 'answerNotOffered'
  | 'queueMoved'
  | 'queueBlocked'
  | 'queueStopped'
  | 'orderEnded'
  | 'moveUndone';

/** In a log, something that the host did or saw done: an order carried out or ended, or a move taken back. */
export interface HostNote {
  /** Marks it as the host's. */
  readonly type: 'hostNote';
  /** No rule of the game made it. */
  readonly rule: 'host';
  /** What it says. */
  readonly id: NoteId;
  /** The seat that it is about. */
  readonly seat: string;
  /** The action that was taken for the seat, or could not be. */
  readonly action?: BaseAction;
}

/** One line of a hosted game's log. */
export interface HostLogEntry<T extends GameTypes = GameTypes> extends Omit<LogEntry<T>, 'event'> {
  /** The event as this onlooker saw it, or the host's note. */
  readonly event: LogEntry<T>['event'] | HostNote;
  /** His cursor once it had happened, for `viewAt`. The lines of one action share it. */
  readonly cursor: number;
}

/** All that a seat or a spectator may know. Any of it may be sent to him. */
export interface Look<T extends GameTypes = GameTypes> {
  /** His view. Its `events` are those of the last action that he could see anything of. */
  readonly view: T['View'];
  /** What he may do now. */
  readonly legal: readonly T['Action'][];
  /** Goes back with his next request. It is his own, and rises only when he acts or can see a change. */
  readonly version: number;
  /** What has happened since the cursor that he gave. */
  readonly log: readonly HostLogEntry<T>[];
  /** Gives, as `since`, only what happens from now on. */
  readonly cursor: number;
  /** Whether `undo` would be accepted. */
  readonly canUndo: boolean;
  /** His standing orders, less what has ended or been played. */
  readonly orders: readonly StandingOrder<T['DecisionKind']>[];
}

/** How much of the log is wanted. */
export interface LookOptions {
  /** The `cursor` of an earlier look. Without it, `look` gives the whole log, and a request what followed its `version`. */
  readonly since?: number | undefined;
}

/** What makes a request safe to send again. */
export interface Guard extends LookOptions {
  /** Any text of up to 200 characters that the seat has not used before. A repeat has no further effect. */
  readonly requestId: string;
  /** The `version` of the look that the choice was made from. If the game has moved on, it gets `STALE_MOVE`. */
  readonly version: number;
}

/** A move. */
export interface SendRequest<T extends GameTypes = GameTypes> extends Guard {
  /** One action, or any number of the picks of a sealed run. */
  readonly actions: readonly T['Action'][];
}

/** What `watch` starts from, and where its failures go. */
export interface WatchOptions extends LookOptions {
  /** Called if a look fails, which ends the watch. Without it the failure goes to the host's `onError`. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

/**
 * One seat's, or a spectator's, door to a game. Each request gives a `Look`. A refusal is an `IllegalActionError`, and a
 * bad argument an `InvalidDataError`; both may be shown to the sender, and no other error may.
 */
export interface HostSeat<T extends GameTypes = GameTypes> {
  /** How the game stands. */
  look(options?: LookOptions): Promise<Look<T>>;
  /** Makes a move, and then whatever orders and the computer do in answer. */
  send(request: SendRequest<T>): Promise<Look<T>>;
  /** Takes back his last action, with any that his orders added to it. */
  undo(guard?: Partial<Guard>): Promise<Look<T>>;
  /** Gives up the game. */
  concede(guard?: Partial<Guard>): Promise<Look<T>>;
  /** Replaces his standing orders. The first that covers a question answers it, but a queue comes before them all. */
  setOrders(orders: readonly StandingOrder<T['DecisionKind']>[], guard?: Partial<Guard>): Promise<Look<T>>;
  /** What his present question lacks, and why, as core's `missingChoices` gives it. A spectator is asked nothing. */
  missingChoices(types?: readonly T['Action']['type'][]): Promise<readonly MissingChoice<T>[]>;
  /**
   * The chances of what one of his legal actions leads to, each result being the first 12 events that he would see.
   * It gives `null` where a secret of the other side might bear on them.
   */
  odds(action: T['Action']): Promise<Odds<readonly T['Event'][]> | null>;
  /** The view that he had at an earlier cursor, or `null` if a rule on the way there has since been corrected. */
  viewAt(cursor: number): Promise<T['View'] | null>;
  /** The record, for `importMatch`, with both sides' secrets. Only a player gets it, and only once the game has ended. */
  record(): Promise<string>;
  /** Calls the listener with a look now, and with what is new whenever his `version` rises. Gives a function that stops it. */
  watch(listener: (look: Look<T>) => unknown, options?: WatchOptions): () => void;
}

/** A game to be made. The host makes the seed. */
export interface NewGame extends Omit<Setup, 'seed' | 'dice'> {
  /** The `game` of one of the host's engines. */
  readonly game: string;
  /** The seats that the computer plays. */
  readonly computer?: readonly string[] | undefined;
  /** How the computer plays them: by `suggestAction`, if left out, or more strongly and slowly by `searchAction`. */
  readonly opponent?: 'quick' | 'search' | undefined;
  /** Texts of your own to keep with it, such as who holds each seat: up to 10 kB. No look shows them. */
  readonly labels?: Readonly<Record<string, string>> | undefined;
}

/** What never changes in a hosted game. */
export interface GameFacts {
  /** The engine's `game`. */
  readonly game: string;
  /** Its seats. With the option `battlesElsewhere`, the last is `'referee'`. */
  readonly players: readonly string[];
  /** Those that the computer plays. */
  readonly computer: readonly string[];
  /** The labels that it was made with. */
  readonly labels: Readonly<Record<string, string>>;
}

/** Word that a person has something to decide. */
export interface TurnNotice {
  /** The game. */
  readonly id: string;
  /** His seat. */
  readonly seat: string;
  /** Whether play came back to him within a request of his own, so that he knows already. */
  readonly isPresent: boolean;
}

/** What a host is made of. */
export interface HostSettings {
  /**
   * The engines that it plays, in their languages and with their packs and house rules. A new game gets the first that
   * has its `game`; any others of that game serve the stored games that were made with them.
   */
  readonly engines: readonly Engine[];
  /** Where it keeps everything. */
  readonly store: Store;
  /** Called when it has become a person's turn, once that is stored, by the host that stored it. Nothing waits for it. */
  readonly onTurn?: ((notice: TurnNotice) => unknown) | undefined;
  /** Takes the place of `searchAction`, so that you can run it on another thread or with your own count of playouts. */
  readonly search?:
    | ((
        engine: Engine,
        state: BaseState,
        seat: string,
        options: { readonly seed: string },
      ) => BaseAction | Promise<BaseAction>)
    | undefined;
  /**
   * Awaited now and then while the computer and standing orders make a long run of moves, so that your other requests are
   * served meanwhile. In Node, give `setImmediate` from `node:timers/promises`.
   */
  readonly pause?: (() => Promise<unknown>) | undefined;
  /** Gets what `onTurn` or a watch throws. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

/** Hosts games. Any number of hosts may share a store. */
export interface Host {
  /** Makes a game, and gives its id. Throws `InvalidDataError` for a bad set-up. */
  create(game: NewGame): Promise<string>;
  /** The door for a seat, or with `null` for a spectator. Whoever is given it can play that seat. */
  seat<T extends GameTypes = GameTypes>(id: string, seat: string | null): HostSeat<T>;
  /** A game's seats and labels, or `null` if there is no such game. */
  facts(id: string): Promise<GameFacts | null>;
  /** A game's record, for `importMatch`. It holds the seed and both sides' secrets, so no seat may have it before the end. */
  record(id: string): Promise<string>;
}
