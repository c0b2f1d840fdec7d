import { uniformInt } from 'pure-rand/distribution/uniformInt';
import {
  type Chance,
  type ChanceLabel,
  type ChanceResult,
  type ChanceSource,
  diceFrom,
  type Roll,
  type RollRequest,
  resultsOf,
} from '../dice/rolls.js';
import { KeyedStream } from '../dice/stream.js';
import type { BaseEvent, BaseFrame, BasePack, BaseState, GameTypes, Outcome } from '../engine.js';
import { BLANK } from './chance.js';
import { ownedChild, ownedList, ownedRoot } from './draft.js';
import type { AnyRules } from './loose.js';
import type { Editable, Game } from './rules.js';
import { MOST_TURNS } from './schemas.js';

/** Thrown inside a step that lacks a manual roll. It is no `Error`, since it needs no stack and never leaves core. */
export class ChanceNeeded {
  constructor(readonly chance: Chance) {}
}

/** The `Game` that rule code is given while one action is carried out. */
export class Run implements Game<GameTypes> {
  readonly events: BaseEvent[] = [];
  /** The frames that the present step has scheduled. */
  readonly scheduled: BaseFrame[] = [];
  /** The manual results that the present step has yet to use, the next one last. */
  unused: number[] = [];
  /** The seeded dice, once the present step has used them. */
  stream: KeyedStream | null = null;
  readonly rolls: ChanceResult[] = [];
  readonly secretsRead: string[] = [];

  constructor(
    private readonly rules: AnyRules,
    readonly pack: BasePack,
    public state: BaseState,
    /** Recorded results, which take the place of the seeded dice's. */
    private readonly recorded?: ChanceSource,
  ) {}

  edit(a?: PropertyKey, b?: PropertyKey, c?: PropertyKey): never {
    let node: object = this.root();
    if (a !== undefined) node = ownedChild(node, a);
    if (b !== undefined) node = ownedChild(node, b);
    if (c !== undefined) node = ownedChild(node, c);
    return node as never;
  }

  root(): Editable<BaseState> {
    this.state = ownedRoot(this.state, this.rules.copyState);
    return this.state;
  }

  agenda(): BaseFrame[] {
    const root = this.root();
    const agenda = ownedList(root.agenda);
    root.agenda = agenda;
    return agenda;
  }

  next(...frames: readonly BaseFrame[]): void {
    for (const frame of frames) this.scheduled.push(frame);
  }

  amend(kind: string, changes: object): void {
    const index = this.state.agenda.findLastIndex((frame) => frame.kind === kind);
    if (index >= 0) Object.assign(ownedChild(this.agenda(), index), changes);
  }

  emit(event: BaseEvent): void {
    this.events.push(event);
  }

  tell(player: string, event: BaseEvent, publicForm?: BaseEvent): void {
    // V8 is slow to add a field after a spread, so the mark comes first.
    this.emit({ seenBy: player, ...event });
    if (publicForm) this.emit({ hiddenFrom: player, ...publicForm });
  }

  readSecret(owner: string): void {
    if (!this.secretsRead.includes(owner)) this.secretsRead.push(owner);
  }

  drawBlanks(label: ChanceLabel, count: number): void {
    if (this.state.dice.mode === 'manual') for (let drawn = 0; drawn < count; drawn++) this.draw(label, [BLANK]);
  }

  nextTurn(): boolean {
    const { turn, turnLimit } = this.state;
    if (turn >= (turnLimit ?? MOST_TURNS)) this.end(this.rules.score(this));
    else if (!this.state.outcome) this.root().turn = turn + 1;
    return !this.state.outcome;
  }

  end(outcome: Outcome): void {
    if (this.state.outcome) return;
    this.root().outcome = outcome;
    const ended = { type: 'gameEnded', rule: outcome.rule, winner: outcome.winner, reason: outcome.reason };
    this.emit(ended);
  }

  roll(request: RollRequest): Roll {
    return diceFrom((chance) => this.choose(chance)).roll(request);
  }

  draw<Piece extends string>(label: ChanceLabel, pieces: readonly Piece[]): Piece {
    return diceFrom((chance) => this.choose(chance)).draw(label, pieces);
  }

  private choose(chance: Chance): number {
    const { dice } = this.state;
    const results = resultsOf(chance);
    const count = results.length;
    if (dice.mode === 'seeded') {
      this.stream ??= new KeyedStream(dice);
      const rolled = uniformInt(this.stream, 0, count - 1);
      const index = this.recorded?.(chance) ?? rolled;
      this.rolls.push(results[index] as ChanceResult);
      return index;
    }
    const given = this.unused.pop();
    if (given === undefined) throw new ChanceNeeded(chance);
    if (given >= count) throw new RangeError(`Result ${given} is not one of the ${count} for ${chance.label}.`);
    return given;
  }
}
