// A stored game while one request changes it. Each step tells each onlooker only what he can see of it.
import { jsonCopy, sameJson } from '../data/json.js';
import type { BaseAction, BaseEvent, BaseState, Engine, Setup } from '../engine.js';
import { must } from '../errors.js';
import { type Happening, happeningOf } from '../match/history.js';
import { questionsIn, recorderOf } from '../runtime/recorder.js';
import { bareView, eventsFor } from '../runtime/views.js';
import { isMidRun } from './moves.js';
import { hasEnded } from './orders.js';
import { type Head, type Note, type Onlooker, onlookersOf, type StoredStep } from './stored.js';

/** An undo replays from the last checkpoint, so one is kept about this often. */
const CHECKPOINT_EVERY = 256;

/** A step that has yet to be given its versions. */
type Draft = Omit<StoredStep, 'versions'>;

/** Who has seen something of a step whatever his view shows, and whose question it leaves as it was. */
interface Reach {
  readonly isTold: (onlooker: Onlooker) => boolean;
  /** Whether it changes nothing but one seat's sealed picks. */
  readonly isSealed: boolean;
  readonly actor: string | null;
}

/** One game, opened for one request. */
export class Play {
  readonly onlookers: readonly Onlooker[];
  /** What has happened in this request. */
  readonly steps: StoredStep[] = [];
  /** The seats to which play has come in this request. */
  readonly summoned = new Set<string>();
  /** Whether there is anything to write. */
  isChanged = false;
  #checkpoint: Head['checkpoint'];

  constructor(
    readonly engine: Engine,
    /** How the game stood, and the revision of that. */
    readonly head: Head,
    readonly revision: number,
    public state: BaseState,
  ) {
    this.onlookers = onlookersOf(engine, head);
    this.#checkpoint = head.checkpoint;
  }

  /** What is kept for a seat of this game, or for the spectators. */
  onlooker(seat: string | null): Onlooker {
    return must(this.onlookers.find((onlooker) => onlooker.seat === seat));
  }

  /** Whether a seat has something to decide. */
  isAsked(seat: string | null, state = this.state): boolean {
    return questionsIn(this.engine, state).some(({ player }) => player === seat);
  }

  /** The head to write. */
  nextHead(): Head {
    const latest = recorderOf(this.engine).save(this.state);
    return { ...this.head, onlookers: this.onlookers, checkpoint: this.#checkpoint, latest };
  }

  /** Records the set-up. */
  begin(setup: Setup): void {
    this.#arrive({ action: null, happening: happeningOf(this.engine, null, null, this.state), setup });
  }

  /** Records what today's rules went on to do when a game of earlier ones was opened. */
  catchUp(events: readonly BaseEvent[]): void {
    this.#arrive({ action: null, happening: { turn: this.state.turn, events } });
  }

  /** Records an action and the state that it led to. One that was taken by order comes with the note that says so. */
  take(action: BaseAction, after: BaseState, note?: Note): void {
    const { engine, state: before } = this;
    const { player } = action;
    const happening = happeningOf(engine, before, action, after);
    const isPick = happening.undo === 'pick';
    // Once play has passed on, the end of his chance to undo would show that the other side had done something.
    const canUndo = isPick || (happening.undo === 'move' && this.isAsked(player, after));
    const { undoable } = this.onlooker(player);
    if (!canUndo) this.#endUndo();
    else if (!note) undoable.push(1);
    else if (undoable.length > 0) undoable.push(must(undoable.pop()) + 1);
    const isDue = !canUndo && this.#checkpoint.age >= CHECKPOINT_EVERY;
    const step = { action: jsonCopy(action), happening, ...(note && { notes: [note] }) };
    const viewers = isPick && isMidRun(engine, after, player) ? [] : this.#whoSees(after, happening, player);
    this.#add(isDue ? this.#withCheckpoint(step, after) : step, after, {
      isTold: (onlooker) => onlooker.seat === player || viewers.includes(onlooker),
      isSealed: isPick,
      actor: player,
    });
    this.#endOrders();
  }

  /** Records that a seat has taken back some steps, which leads to that state. */
  takeBack(seat: string, taken: readonly StoredStep[], state: BaseState): void {
    const events = taken.flatMap(({ happening }) => happening.events ?? []);
    const told = [this.onlooker(seat), ...this.#whoSees(state, { events }, seat)];
    const notes = told.map(({ seat: to }): Note => ({ to, id: 'moveUndone', seat }));
    const step = { action: null, happening: this.#nothing(state), undone: { seat, count: taken.length }, notes };
    const isSealed = taken.every(({ happening }) => happening.undo === 'pick');
    this.#add(step, state, { isTold: (onlooker) => told.includes(onlooker), isSealed, actor: seat });
    this.summoned.delete(seat);
  }

  /** Adds a line to one seat's log. */
  note(note: Note): void {
    const step = { action: null, happening: this.#nothing(this.state), notes: [note] };
    const onlooker = this.onlooker(note.to);
    onlooker.freshFrom = ++onlooker.version;
    this.#push(step);
  }

  #nothing({ turn }: BaseState): Happening {
    return { turn, events: [] };
  }

  /** The onlookers, besides the actor, who see one of the events or whose view differs afterwards. */
  #whoSees(after: BaseState, { events }: Pick<Happening, 'events'>, actor: string): readonly Onlooker[] {
    const { rules, positionOf } = recorderOf(this.engine);
    const viewOf = (state: BaseState, seat: string | null): object =>
      Object.assign(bareView(rules, positionOf(state), seat), { events: null });
    return this.onlookers.filter(
      ({ seat }) =>
        seat !== actor &&
        (eventsFor(events ?? [], seat).length > 0 || !sameJson(viewOf(this.state, seat), viewOf(after, seat))),
    );
  }

  #endUndo(): void {
    for (const onlooker of this.onlookers) onlooker.undoable = [];
  }

  #endOrders(): void {
    for (const onlooker of this.onlookers) {
      const { seat, orders } = onlooker;
      const ended = orders.filter((order) => hasEnded(order, this.state));
      if (seat === null || ended.length === 0) continue;
      onlooker.orders = orders.filter((order) => !ended.includes(order));
      for (const { type } of ended) this.note({ to: seat, id: type === 'queue' ? 'queueStopped' : 'orderEnded', seat });
    }
  }

  #withCheckpoint(step: Draft, state: BaseState): Draft {
    this.#checkpoint = { revision: this.revision + 1, age: 0 };
    return { ...step, checkpoint: recorderOf(this.engine).save(state) };
  }

  /** Records a step that nobody took, and that everybody sees. */
  #arrive(step: Draft): void {
    this.#endUndo();
    this.#add(this.#withCheckpoint(step, this.state), this.state, { isTold: () => true, isSealed: false, actor: null });
    for (const { player } of questionsIn(this.engine, this.state)) this.summoned.add(player);
  }

  #add(step: Draft, after: BaseState, { isTold, isSealed, actor }: Reach): void {
    for (const onlooker of this.onlookers.filter(isTold)) {
      onlooker.version++;
      onlooker.events = eventsFor(step.happening.events ?? [], onlooker.seat);
      if (!isSealed || onlooker.seat === actor) onlooker.freshFrom = onlooker.version;
    }
    for (const { player } of questionsIn(this.engine, after)) if (!this.isAsked(player)) this.summoned.add(player);
    this.state = after;
    this.#push(step);
  }

  #push(step: Draft): void {
    this.steps.push({ versions: this.onlookers.map(({ version }) => version), ...step });
    this.#checkpoint = { ...this.#checkpoint, age: this.#checkpoint.age + 1 };
    this.isChanged = true;
  }
}
