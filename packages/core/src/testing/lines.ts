// Arbitrary lines of play. Each kind of arbitrary says what it makes of a line.
import * as fc from 'fast-check';
import { jsonCopy } from '../data/json.js';
import { createRandom } from '../dice/random.js';
import type { BaseAction, BaseState, Engine, GameTypes, Setup } from '../engine.js';
import { autoplay } from '../players.js';
import type { StateConstraints } from './constraints.js';
import { asShrinks, hardlyEverMet, printedAs, type Shrinks } from './fast-check.js';
import { codeOf, isArbitrary, madeBy, type Origin, stateOf } from './origins.js';
import { checkSettings } from './settings.js';
import { legalPart, shorterLines } from './shrink.js';
import type { Reached } from './until.js';

/** Where a line begins. */
export interface Beginning {
  /** `null` if the caller gave `from`. */
  readonly setup: Setup | null;
  readonly start: BaseState;
  /** What `from` gave, if it is an arbitrary. */
  readonly drawn?: fc.Value<Origin>;
}

/** What one kind of arbitrary makes of a line of play. */
export interface Kind<Value> {
  /** Whether lines are played to the end of the game. */
  readonly isWhole: boolean;
  /** Whether a line's last action is only offered, and so is no part of its state. */
  readonly endsInOffer: boolean;
  /** The value for the state that some actions lead to, with the last action if that is only offered. */
  value(played: Omit<Beginning, 'drawn'> & Reached, offered: BaseAction | undefined): Value;
  code(state: string, offered: BaseAction | undefined): string;
}

interface Line extends Beginning {
  readonly actions: readonly BaseAction[];
}

const SEEDS = 2 ** 30;
const SHORT_ENOUGH = 20;
const OTHER_GAMES = 200;
const MOST_GAMES = 1000;
const MOST_STEPS = 300_000;

/** Lines of play from the start of a scenario or from given states, which shrink to short ones. */
export class Lines<Value extends Reached> extends fc.Arbitrary<Value> {
  private readonly maxSteps: number;

  constructor(
    private readonly engine: Engine,
    private readonly constraints: StateConstraints<GameTypes, Value>,
    private readonly kind: Kind<Value>,
  ) {
    super();
    checkSettings(engine, constraints, 'constraints');
    this.maxSteps = kind.isWhole ? Number.POSITIVE_INFINITY : (constraints.maxSteps ?? (constraints.from ? 30 : 300));
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Value> {
    const tried = { games: 0, steps: 0 };
    for (; tried.games < MOST_GAMES && tried.steps < MOST_STEPS; tried.games++) {
      const beginning = this.begin(random, bias);
      const seed = beginning.setup?.seed ?? `${random.nextInt(0, SEEDS)}`;
      const length = this.kind.isWhole ? this.maxSteps : random.nextInt(0, Math.min(this.maxSteps, SEEDS));
      const line = this.search(beginning, seed, length, tried);
      const value = line && this.wrap(line);
      if (value) return value;
    }
    if (!this.constraints.where) throw new Error('"from" gives only games that have ended, which have no legal move.');
    const advice = 'Start nearer to it with "from", or try players: \'computer\'.';
    throw hardlyEverMet(`${tried.games} games, of ${tried.steps} steps in all`, advice);
  }

  canShrinkWithoutContext(_value: unknown): _value is Value {
    return false;
  }

  shrink(_value: Value, context: unknown): Shrinks<Value> {
    return asShrinks(this.wrapEach(this.simpler(context as Line)));
  }

  private begin(random: fc.Random, bias: number | undefined): Beginning {
    const { engine, constraints } = this;
    const { from, scenarios = engine.scenarios.map(({ id }) => id), options, dice, turnLimit } = constraints;
    if (isArbitrary(from)) return this.beginAt(from.generate(random, bias));
    if (from) return { setup: null, start: stateOf(from as Origin) };
    const scenario = scenarios[random.nextInt(0, scenarios.length - 1)] as Setup['scenario'];
    return this.beginWith(jsonCopy({ scenario, seed: `${random.nextInt(0, SEEDS)}`, options, dice, turnLimit }));
  }

  private beginAt(drawn: fc.Value<Origin>): Beginning {
    return { setup: null, start: stateOf(drawn.value), drawn };
  }

  private beginWith(setup: Setup): Beginning {
    return { setup, start: madeBy(this.engine.createGame(setup), () => `createGame(${JSON.stringify(setup)})`) };
  }

  /** The first line of at least that length that meets `where`, or else the last shorter one. */
  private search(beginning: Beginning, seed: string, length: number, tried = { steps: 0 }): Line | null {
    const { engine, kind, constraints } = this;
    const { where, players } = constraints;
    const { setup, start } = beginning;
    const random = createRandom(`offers/${seed}`);
    const steps = autoplay(engine, start, { players, seed });
    const actions: BaseAction[] = [];
    let found: { readonly count: number; readonly offered: readonly BaseAction[] } | undefined;
    for (let state = start; ; tried.steps++) {
      const step = steps.next().value;
      const meets = (offered?: BaseAction): boolean =>
        !where || Boolean(where(kind.value({ setup, start, actions, state }, offered)));
      if (kind.endsInOffer && step) {
        const offers = (): readonly BaseAction[] =>
          engine.pendingDecisions(state).flatMap(({ player }) => engine.legalActions(state, player));
        const fitting = meets(step.action) ? [step.action] : offers().filter(meets);
        if (fitting.length > 0)
          found = { count: actions.length, offered: [where ? random.pick(fitting) : step.action] };
      } else if (!kind.endsInOffer && (kind.isWhole ? !step : meets())) found = { count: actions.length, offered: [] };
      if (!step || actions.length >= this.maxSteps || (found && actions.length >= length)) break;
      actions.push(step.action);
      state = step.state;
    }
    return found ? { ...beginning, actions: [...actions.slice(0, found.count), ...found.offered] } : null;
  }

  private *simpler(line: Line): Generator<Line, void> {
    const { engine, constraints, kind } = this;
    const { setup, start, drawn, actions } = line;
    for (const shorter of shorterLines(engine, start, actions)) yield { ...line, actions: shorter };
    for (const value of drawn && isArbitrary(constraints.from)
      ? constraints.from.shrink(drawn.value, drawn.context)
      : []) {
      const beginning = this.beginAt(value);
      yield { ...beginning, actions: legalPart(engine, beginning.start, actions) };
    }
    // A long line that cannot be cut is often just an unlucky game, so shorter ones from other seeds are tried.
    if (!setup || kind.isWhole || actions.length <= SHORT_ENOUGH) return;
    const random = createRandom(setup.seed);
    for (let tried = 0; tried < OTHER_GAMES; tried++) {
      const seed = `${random.below(SEEDS)}`;
      const other = this.search(this.beginWith({ ...setup, seed }), seed, random.below(actions.length - 1));
      if (other && other.actions.length < actions.length) yield other;
    }
  }

  private *wrapEach(lines: Iterable<Line>): Generator<fc.Value<Value>, void> {
    for (const line of lines) {
      const value = this.wrap(line);
      if (value) yield value;
    }
  }

  /** A line's value, unless it lacks its last offer or does not meet `where`. */
  private wrap(line: Line): fc.Value<Value> | null {
    const { engine, kind, constraints } = this;
    const { setup, start } = line;
    const offered = kind.endsInOffer ? line.actions.at(-1) : undefined;
    if (kind.endsInOffer && !offered) return null;
    const actions = offered ? line.actions.slice(0, -1) : line.actions;
    const state = actions.reduce((now, action) => engine.applyAction(now, action), start);
    const value = kind.value({ setup, start, actions, state }, offered);
    if (constraints.where && !constraints.where(value)) return null;
    const listed = (): string => actions.map((action) => `\n  ${JSON.stringify(action)},`).join('');
    const code = (): string => `applyActions(${codeOf(start)}, [${listed()}\n])`;
    if (state !== start) madeBy(state, code);
    return new fc.Value(
      printedAs(value, () => kind.code(code(), offered)),
      line,
    );
  }
}
