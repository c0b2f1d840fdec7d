import { uniformInt } from 'pure-rand/distribution/uniformInt';
import {
  type BareModifier,
  type Chance,
  type ChanceLabel,
  type ChanceResult,
  type ChanceSource,
  counted,
  drawWith,
  type Modifier,
  type Roll,
  type RollRequest,
  resultsOf,
  rollWith,
} from '../dice/rolls.js';
import { KeyedStream } from '../dice/stream.js';
import type { BaseEvent, BaseFrame, BasePack, BaseState } from '../engine.js';
import { must } from '../errors.js';
import { NO_PARAMS, type Params } from '../text/message.js';
import { Wording } from '../text/wording.js';
import { BLANK, ChanceNeeded } from './chance.js';
import { type Copier, ownedChild, ownedList, ownedRoot } from './draft.js';
import { adjusted } from './house.js';
import type { AnyTypes, Runtime } from './loose.js';
import type { BareOutcome, Editable, Game } from './rules.js';
import { MOST_TURNS } from './schemas.js';

const NOBODY: readonly string[] = [];

/** Gives the index of a manual result, or leaves the die or draw to be asked for. */
export type StandIn = (chance: Chance) => number | undefined;

/** The `Game` that rule code is given while one action is carried out. */
export class Run implements Game<AnyTypes> {
  readonly events: BaseEvent[] = [];
  /** The frames that the present step has scheduled. */
  readonly scheduled: BaseFrame[] = [];
  /** The manual results that the present step has yet to use, the next one last. */
  unused: number[] = [];
  /** The seeded dice, once the present step has used them. */
  stream: KeyedStream | null = null;
  readonly rolls: ChanceResult[] = [];
  readonly secretsRead: string[] = [];
  followedBy: readonly string[] = NOBODY;
  /** Answers for `'chance'` with manual dice, so that a step need not stop and run again. */
  standIn: StandIn | undefined;

  constructor(
    readonly rules: Runtime,
    readonly pack: BasePack,
    public state: BaseState,
    /** Recorded results, which take the place of the seeded dice's. */
    private readonly recorded?: ChanceSource,
  ) {}

  edit(a?: PropertyKey, b?: PropertyKey, c?: PropertyKey): never {
    let node: object = this.root();
    if (a !== undefined) node = ownedChild(node, a, this.rules.copyFields?.[a as never] as Copier | undefined);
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

  end({ id: name, params: given, rule: cited, winner, scores }: BareOutcome<AnyTypes>): void {
    if (this.state.outcome) return;
    const { vocabulary } = this.rules;
    const [id, params] = [`outcome.${name}`, (given ?? NO_PARAMS) as Params];
    const rule = cited ?? (vocabulary.sections.get(id) as string);
    const reason = new Wording(vocabulary, this).say(id, params);
    this.root().outcome = { winner, reason, rule, scores, id, params };
    const ended = { type: 'gameEnded', rule, winner, reason, id, params };
    this.emit(ended);
  }

  explain(modifiers: readonly BareModifier[]): Modifier[] {
    return new Wording(this.rules.vocabulary, this).explain(modifiers);
  }

  apply(effect: AnyTypes['Effect'], rule: string): void {
    must(this.rules.effects[effect.op], `The effect ${effect.op}`)(this, effect, rule);
  }

  roll(asked: ChanceLabel & RollRequest): Roll {
    const request = this.rules.house ? adjusted(this.rules, asked, this.state) : asked;
    const modifiers = request.modifiers ? this.explain(counted(request.modifiers)) : [];
    return rollWith((chance) => this.choose(chance), request, modifiers);
  }

  draw<Piece extends string>(label: ChanceLabel, pieces: readonly Piece[]): Piece {
    return drawWith((chance) => this.choose(chance), label, pieces);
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
    const given = this.unused.pop() ?? this.standIn?.(chance);
    if (given === undefined) throw new ChanceNeeded(chance);
    if (given >= count) throw new RangeError(`Result ${given} is not one of the ${count} for ${chance.label.id}.`);
    return given;
  }
}
