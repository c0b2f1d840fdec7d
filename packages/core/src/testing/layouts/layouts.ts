// From a layout, in a game's own words, to an ordinary state.
import type * as fc from 'fast-check';
import * as z from 'zod';
import { isRecord, tidy, withoutSchemaField } from '../../data/json.js';
import { checkSense, type Report } from '../../data/report.js';
import { parseShape } from '../../data/validate.js';
import type { BaseAction, BaseState, Engine, GameTypes, Setup, WithAnyScenario } from '../../engine.js';
import { quoted } from '../../english.js';
import { InvalidDataError } from '../../errors.js';
import { checkPosition } from '../../runtime/admit.js';
import { memo } from '../../runtime/draft.js';
import { recorderOf } from '../../runtime/recorder.js';
import { turnLimitSchema } from '../../runtime/schemas.js';
import { readScenario, stateAtStart } from '../../runtime/setup.js';
import { madeBy } from '../origins.js';
import type { Draw } from './draw.js';
import { type PositionConstraints, Positions, type Sample } from './positions.js';

/** The fields that every game's layout has. */
export interface LayoutHeader<Options = object> {
  /** The game's id, by which the command knows what a file is for. */
  readonly game?: string | undefined;
  /** The optional rules, as `createGame` takes them. */
  readonly options?: Options | undefined;
  /** Decides the rolls from here on. Left out, it is the same for everyone: give a secret one for real play. */
  readonly seed?: string | undefined;
  /** With `'manual'`, each die and draw is a decision of the seat `'chance'`. */
  readonly dice?: 'seeded' | 'manual' | undefined;
  /** Ends the game after this turn, and scores it as it stands. */
  readonly turnLimit?: number | undefined;
}

/**
 * The schemas of those fields, to spread into a game's layout.
 * @describedBy LayoutHeader
 */
export function layoutHeader<T extends GameTypes>(
  engine: Engine<T>,
): {
  [Field in keyof LayoutHeader]-?: z.ZodOptional<
    z.ZodType<LayoutHeader<T['Options']>[Field], LayoutHeader<T['Options']>[Field]>
  >;
} {
  const choices = Object.entries(recorderOf(engine).rules.options).map(([id, { settings }]) => [
    id,
    (settings ? z.union([z.boolean(), settings]) : z.boolean()).optional(),
  ]);
  return {
    game: z.literal(engine.game).optional(),
    options: z.strictObject(Object.fromEntries(choices)).optional(),
    seed: z.string().optional(),
    dice: z.enum(['seeded', 'manual']).optional(),
    turnLimit: turnLimitSchema.optional(),
  } as never;
}

/** What core lends a game while it arranges a layout. */
export interface Arranging<T extends GameTypes> {
  /** The engine's components. */
  readonly pack: T['Pack'];
  /** Notes what is impossible, at its path in the layout. */
  readonly report: Report;
  /** A scenario's state before its first step, with the layout's options, dice and limit, and these options besides. */
  start(scenario: Setup<T>['scenario'], needed?: T['Options']): T['State'];
}

/** All that is particular to one game's layouts. `Given` is a layout as it is written, and `Whole` has its defaults. */
export interface LayoutRules<T extends GameTypes, Given, Whole> {
  /** The layout's schema, which begins with `layoutHeader`. */
  readonly schema: z.ZodType<Whole, Given>;
  /** The state between two steps: the pieces, and the agenda that the sequence of play has at that moment. */
  arrange(layout: Whole, tools: Arranging<T>): T['State'];
  /** Once the state has settled: the next action that leads to the layout's moment, or `null` when it has come. */
  leadIn?(layout: Whole, state: T['State'], engine: Engine<T>, report: Report): T['Action'] | null;
  /** Where a problem at this path of the state or its scenario lies in the layout, if not at the same path. */
  locate?(path: string, layout: Whole): string | undefined;
  /** A layout that fits what is `fixed`, with at most `maxShips`. It need not always be a possible one. */
  generate(
    draw: Draw,
    wanted: { readonly fixed: Partial<Given>; readonly maxShips: number | undefined; readonly pack: T['Pack'] },
  ): Given;
}

/** What a game's testing entry exports. */
export interface Layouts<T extends GameTypes, Given> {
  /** A valid state at the moment that the layout names. Throws `InvalidDataError` for an impossible layout. */
  position(layout: Given, engine?: Engine<T> | Engine<WithAnyScenario<T>>): T['State'];
  /** A fast-check arbitrary of layouts with their states. A failure shrinks as a layout, and prints as code. */
  positions(constraints?: PositionConstraints<T, Given>): fc.Arbitrary<Sample<T, Given>>;
}

type AnyLayoutRules = LayoutRules<GameTypes, LayoutHeader, LayoutHeader>;

const MOST_LEADING = 2000;

// A generator makes thousands of layouts, which repays compiling their schema and reading its own scenario only once.
const compiled = memo((schema: AnyLayoutRules['schema']) => z.compile(schema));
const scenariosOf = memo((engine: Engine) => {
  const { rules, pack } = recorderOf(engine);
  return memo((scenario: object) => readScenario(rules, pack, scenario));
});

/** Runs a check of a state or a set-up, and moves the paths in its errors into the layout. */
function located<Result>(rules: AnyLayoutRules, layout: LayoutHeader, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InvalidDataError)) {
      throw new InvalidDataError({
        path: 'layout',
        message: `is not a possible position (${(error as Error).message})`,
      });
    }
    const moved = (path: string): string => {
      const own = path.startsWith('layout') ? path : rules.locate?.(path, layout);
      return own ?? path.replace(/^(state|setup)/, 'layout').replace(/^scenario/, 'layout.scenario');
    };
    throw new InvalidDataError(error.problems.map(({ path, message }) => ({ path: moved(path), message })));
  }
}

function stateFor(rules: AnyLayoutRules, engine: Engine, given: unknown, isGenerated: boolean): BaseState {
  const { rules: game, pack, settle } = recorderOf(engine);
  const quick = isGenerated ? compiled(rules.schema).safeParse(given).data : undefined;
  const layout = quick ?? tidy(parseShape(rules.schema, withoutSchemaField(given), 'layout'));
  const { seed = 'position', options, dice, turnLimit } = layout;
  const start = (named: Setup['scenario'], needed?: object): BaseState => {
    const isOurs = isGenerated && typeof named === 'object';
    const scenario = isOurs ? scenariosOf(engine)(named) : readScenario(game, pack, named);
    return stateAtStart(game, pack, scenario, { seed, dice, turnLimit, options: { ...needed, ...options } });
  };
  let state = located(rules, layout, () => {
    const arranged = checkSense('layout', (report) => rules.arrange(layout, { pack, report, start }));
    // A generator keeps within the schema's bounds, which is tested, and checking them is most of the cost.
    if (!isGenerated) parseShape(game.schemas.state, arranged, 'state');
    checkPosition(game, { state: arranged, pack }, 'state');
    if (arranged.turn <= (turnLimit ?? arranged.turn)) return arranged;
    throw new InvalidDataError({ path: 'layout.turnLimit', message: `is before the present turn, ${arranged.turn}` });
  });
  state = settle(state);
  for (let count = 0; rules.leadIn; count++) {
    const action: BaseAction | null | undefined = checkSense('layout', (report) =>
      rules.leadIn?.(layout, state, engine, report),
    );
    if (!action) break;
    const refusal = engine.checkAction(state, action);
    if (refusal || count === MOST_LEADING) {
      throw new InvalidDataError({
        path: 'layout.at',
        message: `cannot be reached: ${refusal?.message ?? 'play never comes to it'}`,
      });
    }
    state = engine.applyAction(state, action);
  }
  const other = engine.pack === engine.defaultPack ? '' : ', engine';
  return madeBy(state, () => `position(${JSON.stringify(given)}${other})`);
}

/** For a game's author: makes `position` and `positions` from what is particular to the game's layouts. */
export function defineLayouts<T extends GameTypes, Given, Whole>(
  standard: Engine<T>,
  own: LayoutRules<T, Given, Whole>,
): Layouts<T, Given> {
  const rules = own as unknown as AnyLayoutRules;
  const checked = (engine: Engine): Engine => {
    if (isRecord(engine) && engine.game === standard.game) return engine;
    throw new InvalidDataError({ path: 'engine', message: `must be an engine of ${quoted(standard.game)}` });
  };
  return {
    position: (layout, engine = standard) => stateFor(rules, checked(engine), layout, false),
    positions(constraints = {}) {
      const engine = checked(constraints?.engine ?? standard);
      const build = (layout: object, isGenerated: boolean): BaseState => stateFor(rules, engine, layout, isGenerated);
      return new Positions(engine, rules.generate, build, constraints as object) as unknown as fc.Arbitrary<
        Sample<T, Given>
      >;
    },
  };
}
