import type { Engine, GameTypes, Seat, Setup } from '../engine.js';
import type { WordedMessage } from '../text/message.js';

/** A concession, as a match lists it among its actions. */
export interface Concession<Player extends string = string> {
  /** Marks it as a concession. */
  readonly type: 'concede';
  /** The seat that gave up. */
  readonly player: Player;
}

/** In a log, the place of what a format-1 record did not keep and can no longer replay. */
export interface Gap {
  /** Marks it as a gap. */
  readonly type: 'gap';
  /** No rule of the game made it. */
  readonly rule: 'record';
}

/** One line of a side's log. It has no step number, which would count the other side's secret picks. */
export interface LogEntry<T extends GameTypes = GameTypes> extends WordedMessage {
  /** The turn that was in progress once the action had been carried out. */
  readonly turn: number;
  /** The event as that side saw it, with its rule and its rolls. */
  readonly event: T['Event'] | Gap;
}

/** The lines that one step of a match added to a log. */
export interface LogStep<T extends GameTypes = GameTypes> {
  /** The step, for `stateAt`. It counts secret picks, so it is for the host. */
  readonly step: number;
  /** Its lines: at least one. */
  readonly lines: readonly LogEntry<T>[];
}

/** A game with its history. It never changes: each call that moves returns a new match. It is for the host. */
export interface Match<T extends GameTypes = GameTypes> {
  /** The rules that it is played by. */
  readonly engine: Engine<T>;
  /** How it was started, or `null` if it was opened from a state. */
  readonly setup: Setup<T> | null;
  /** The present state. */
  readonly state: T['State'];
  /** How many actions have been taken. */
  readonly step: number;
  /** Those actions, in order. */
  actions(): readonly (T['Action'] | Concession<T['Player']>)[];
  /** Takes actions in turn, all or nothing, and forgets what could be redone. Throws `IllegalActionError`. */
  play(...actions: readonly T['Action'][]): Match<T>;
  /** Ends the game with a loss for that seat. */
  concede(player: T['Player']): Match<T>;
  /** Whether the last action was that seat's own, and it has learnt nothing by it. The other's sealed picks do not count. */
  canUndo(player: Seat<T>): boolean;
  /** Takes back that seat's last action. Throws `IllegalActionError` (`CANNOT_UNDO`) unless `canUndo`. */
  undo(player: Seat<T>): Match<T>;
  /** Whether that seat has an undone action to take again. */
  canRedo(player: Seat<T>): boolean;
  /** Takes it again. Throws `IllegalActionError` (`CANNOT_REDO`) unless `canRedo`. */
  redo(player: Seat<T>): Match<T>;
  /**
   * The state after that many actions, from 0 to `step`, replayed from the nearest checkpoint.
   * @throws `InvalidDataError` if a rule has been corrected that the steps from there depend on.
   */
  stateAt(step: number): T['State'];
  /** All that a seat, or a spectator (`null`), has seen happen. */
  log(player: T['Player'] | null): readonly LogEntry<T>[];
  /** That log by steps, for going back through the game. With `secrets` it has what either side alone saw, too. */
  logSteps(player: T['Player'] | null, options?: { readonly secrets?: boolean }): readonly LogStep<T>[];
  /** The record of the match as JSON text, for `importMatch`. It holds the seed and both sides' secrets. */
  export(): string;
}
