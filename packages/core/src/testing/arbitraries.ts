import fc from 'fast-check';
import { jsonCopy } from '../data/json.js';
import { createRandom } from '../dice/random.js';
import type { BaseAction, BaseState, Engine, GameTypes, Setup } from '../engine.js';
import { type AutoplayOptions, autoplay } from '../players.js';
import { checkSettings } from './settings.js';
import { shorterLines } from './shrink.js';
import { playUntil, type Reached } from './until.js';

/** Which games an arbitrary draws from. */
export interface GameConstraints<T extends GameTypes = GameTypes>
  extends Omit<Setup<T>, 'scenario' | 'seed'>,
    Pick<AutoplayOptions, 'players'> {
  /** Ids or scenarios of your own; all of the engine's if left out. */
  readonly scenarios?: readonly Setup<T>['scenario'][] | undefined;
}

/** Which states an arbitrary draws from. */
export interface StateConstraints<T extends GameTypes = GameTypes> extends GameConstraints<T> {
  /** The most actions from the start; 300 if left out. */
  readonly maxSteps?: number | undefined;
}

/** A state that play can reach. In a failure it prints as code that builds it. */
export interface ReachedState<T extends GameTypes = GameTypes> extends Reached<T> {
  /** How the game was started. */
  readonly setup: Setup<T>;
}

/** A legal action in a state that play can reach. */
export interface LegalMove<T extends GameTypes = GameTypes> extends ReachedState<T> {
  /** One of the actions that `state` offers. */
  readonly action: T['Action'];
}

/** What one kind of arbitrary makes of a line of play. */
interface Kind<Value> {
  /** The fewest actions that a line may have. */
  readonly shortest: number;
  /** Whether lines are played to the end of the game. */
  readonly isWhole: boolean;
  value(engine: Engine, setup: Setup, start: BaseState, line: readonly BaseAction[]): Value;
  code(setup: Setup, line: readonly BaseAction[]): string;
}

interface Line {
  readonly setup: Setup;
  readonly actions: readonly BaseAction[];
}

const SEEDS = 2 ** 30;
const SHORT_ENOUGH = 20;
const OTHER_GAMES = 200;

const stateCode = (setup: Setup, actions: readonly BaseAction[]): string =>
  `applyActions(createGame(${JSON.stringify(setup)}), [${actions.map((action) => `\n  ${JSON.stringify(action)},`).join('')}\n])`;

const stateAfter = (engine: Engine, start: BaseState, line: readonly BaseAction[]): BaseState =>
  line.reduce((state, action) => engine.applyAction(state, action), start);

class Lines<Value extends ReachedState> extends fc.Arbitrary<Value> {
  constructor(
    private readonly engine: Engine,
    private readonly constraints: StateConstraints,
    private readonly kind: Kind<Value>,
  ) {
    super();
    checkSettings(engine, constraints, 'constraints');
  }

  generate(random: fc.Random): fc.Value<Value> {
    const { engine, kind } = this;
    const {
      scenarios = engine.scenarios.map(({ id }) => id),
      maxSteps = 300,
      options,
      dice,
      turnLimit,
    } = this.constraints;
    const scenario = scenarios[random.nextInt(0, scenarios.length - 1)] as Setup['scenario'];
    const setup = jsonCopy({ scenario, seed: `${random.nextInt(0, SEEDS)}`, options, dice, turnLimit });
    return this.wrap(
      this.play(
        setup,
        kind.isWhole ? Number.POSITIVE_INFINITY : random.nextInt(0, Math.min(maxSteps, SEEDS)) + kind.shortest,
      ),
    );
  }

  canShrinkWithoutContext(_value: unknown): _value is Value {
    return false;
  }

  shrink(_value: Value, context: unknown): fc.Stream<fc.Value<Value>> {
    const line = context as Line;
    const { setup } = line;
    return fc
      .stream(shorterLines(this.engine, this.engine.createGame(setup), line.actions))
      .map((actions): Line => ({ setup, actions }))
      .join(this.otherGames(line))
      .filter(({ actions }) => actions.length >= this.kind.shortest)
      .map((shorter) => this.wrap(shorter));
  }

  /** A long line that cannot be cut is often just an unlucky game, so shorter ones from other seeds are tried. */
  private *otherGames({ setup, actions }: Line): Generator<Line, void> {
    if (this.kind.isWhole || actions.length <= SHORT_ENOUGH) return;
    const random = createRandom(setup.seed);
    for (let tried = 0; tried < OTHER_GAMES; tried++) {
      yield this.play({ ...setup, seed: `${random.below(SEEDS)}` }, random.below(actions.length));
    }
  }

  private play(setup: Setup, length: number): Line {
    const { engine, constraints } = this;
    const actions: BaseAction[] = [];
    for (const { action } of autoplay(engine, engine.createGame(setup), {
      players: constraints.players,
      seed: setup.seed,
    })) {
      if (actions.length >= length) break;
      actions.push(action);
    }
    return { setup, actions };
  }

  private wrap(line: Line): fc.Value<Value> {
    const { engine, kind } = this;
    const value = kind.value(engine, line.setup, engine.createGame(line.setup), line.actions);
    Object.defineProperty(value, fc.toStringMethod, { value: () => kind.code(line.setup, line.actions) });
    return new fc.Value(value, line);
  }
}

/** States that play can reach. A failure shrinks to a short list of actions. */
export function reachableStates<T extends GameTypes>(
  engine: Engine<T>,
  constraints: StateConstraints<T> = {},
): fc.Arbitrary<ReachedState<T>> {
  return new Lines<ReachedState>(engine, constraints, {
    shortest: 0,
    isWhole: false,
    value: (on, setup, start, actions) => ({ setup, actions, state: stateAfter(on, start, actions) }),
    code: stateCode,
  }) as unknown as fc.Arbitrary<ReachedState<T>>;
}

/** Legal actions, each with the reachable state that offers it. A failure shrinks to a short list of actions. */
export function legalMoves<T extends GameTypes>(
  engine: Engine<T>,
  constraints: StateConstraints<T> = {},
): fc.Arbitrary<LegalMove<T>> {
  return new Lines<LegalMove>(engine, constraints, {
    shortest: 1,
    isWhole: false,
    value(on, setup, start, line) {
      const actions = line.slice(0, -1);
      return { setup, actions, state: stateAfter(on, start, actions), action: line.at(-1) as BaseAction };
    },
    code: (setup, line) => `applyAction(${stateCode(setup, line.slice(0, -1))}, ${JSON.stringify(line.at(-1))})`,
  }) as unknown as fc.Arbitrary<LegalMove<T>>;
}

/**
 * Games played to their end: `state` is the last, and `actions` are all of them. A failure shrinks to a short opening,
 * after which both sides always take their first offer. Give a `turnLimit` to keep long games quick.
 */
export function wholeGames<T extends GameTypes>(
  engine: Engine<T>,
  constraints: GameConstraints<T> = {},
): fc.Arbitrary<ReachedState<T>> {
  return new Lines<ReachedState>(engine, constraints, {
    shortest: 0,
    isWhole: true,
    value(on, setup, start, opening) {
      const rest = playUntil(on, stateAfter(on, start, opening), on.outcome, { players: 'first' });
      return { setup, actions: [...opening, ...rest.actions], state: rest.state };
    },
    code: (setup, opening) => `playUntil(engine, ${stateCode(setup, opening)}, outcome, { players: 'first' }).state`,
  }) as unknown as fc.Arbitrary<ReachedState<T>>;
}
