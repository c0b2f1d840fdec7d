// The arbitrary of layouts.
import * as fc from 'fast-check';
import * as z from 'zod';
import { jsonCopy } from '../../data/json.js';
import { parseShape } from '../../data/validate.js';
import type { BasePack, BaseState, Engine, GameTypes, WithAnyScenario } from '../../engine.js';
import { InvalidDataError } from '../../errors.js';
import { recorderOf } from '../../runtime/recorder.js';
import { asShrinks, hardlyEverMet, printedAs, type Shrinks } from '../fast-check.js';
import { codeOf } from '../origins.js';
import { functionSchema } from '../settings.js';
import { type Draw, drawFrom } from './draw.js';
import { simplerLayouts } from './simplify.js';

/** A layout, and the state that `position` makes of it. In a failure it prints as that call. */
export interface Sample<T extends GameTypes = GameTypes, Layout = object> {
  /** What was generated. */
  readonly layout: Layout;
  /** The state at its moment. */
  readonly state: T['State'];
}

/** Which positions are generated. Any field of a layout that is given here is the same in all of them. */
export type PositionConstraints<T extends GameTypes = GameTypes, Layout = object> = Partial<Omit<Layout, 'at'>> & {
  /** The moment, or a list of moments to choose from. */
  readonly at?: Layout extends { readonly at?: infer Moment } ? Moment | readonly NonNullable<Moment>[] : never;
  /** The most ships that a position has in all. */
  readonly maxShips?: number | undefined;
  /** What each sample must meet. If it is hardly ever met, that is an error. */
  where?(sample: Sample<T, Layout>): unknown;
  /** The engine, if not the game's own: one over your pack, say. */
  readonly engine?: Engine<T> | Engine<WithAnyScenario<T>> | undefined;
};

type Layout = Readonly<Record<string, unknown>>;
type Generate = (draw: Draw, wanted: { fixed: Layout; maxShips: number | undefined; pack: BasePack }) => object;

const constraintsSchema = z.looseObject({ maxShips: z.int().min(2).optional(), where: functionSchema.optional() });
const MOST_TRIES = 2000;
const SEEDS = 2 ** 30;
/** The share of layouts that are tried with manual dice. Those that do not rest on a roll then get seeded ones. */
const MANUAL = 0.1;

/** Layouts from a game's generator, with their states. */
export class Positions extends fc.Arbitrary<Sample> {
  private readonly fixed: Layout;
  private readonly moments: readonly unknown[];
  private readonly maxShips: number | undefined;
  private readonly where: ((sample: Sample) => unknown) | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly generateLayout: Generate,
    private readonly build: (layout: object, isGenerated: boolean) => BaseState,
    constraints: PositionConstraints,
  ) {
    super();
    const given = constraints && typeof constraints === 'object' ? { ...constraints, engine: undefined } : constraints;
    const { maxShips, where: _where, at, ...fixed } = parseShape(constraintsSchema, given, 'constraints');
    this.fixed = jsonCopy(fixed);
    this.moments = at === undefined ? [] : [at].flat();
    this.maxShips = maxShips;
    this.where = constraints.where;
  }

  generate(random: fc.Random): fc.Value<Sample> {
    const draw = drawFrom(random);
    let [possible, cause]: [number, InvalidDataError?] = [0];
    for (let tried = 0; tried < MOST_TRIES; tried++) {
      const sample = this.attempt(draw);
      if (sample instanceof InvalidDataError) cause = sample;
      else if (!this.where || this.where(sample)) return new fc.Value(sample, undefined);
      else possible++;
    }
    if (possible > 0 || !cause)
      throw hardlyEverMet(`${possible} positions`, 'Fix the moment or other fields of the layout.');
    const problems = cause.problems.map((it) => ({ ...it, path: it.path.replace(/^layout/, 'constraints') }));
    throw new InvalidDataError(problems);
  }

  canShrinkWithoutContext(_value: unknown): _value is Sample {
    return false;
  }

  shrink({ layout }: Sample): Shrinks<Sample> {
    return asShrinks(this.simpler(layout as Layout));
  }

  private attempt(draw: Draw): Sample | InvalidDataError {
    const { engine, maxShips, moments } = this;
    const fixed = moments.length > 0 ? { ...this.fixed, at: draw.pick(moments) } : this.fixed;
    const isGenerated = Object.keys(this.fixed).every((field) => field === 'options' || field === 'dice');
    let layout: Layout;
    try {
      const generated = this.generateLayout(draw, { fixed, maxShips, pack: recorderOf(engine).pack });
      layout = jsonCopy({ seed: `${draw.between(0, SEEDS)}`, ...generated, ...fixed });
    } catch (error) {
      // A generator takes what is fixed on trust, so that is where to look first.
      const fault = this.sample(fixed, false);
      throw fault instanceof InvalidDataError ? fault : error;
    }
    const manual =
      'dice' in layout || !draw.chance(MANUAL) ? null : this.sample({ ...layout, dice: 'manual' }, isGenerated);
    const restsOnRoll = manual && 'state' in manual && engine.legalActions(manual.state, 'chance').length > 0;
    return restsOnRoll ? manual : this.sample(layout, isGenerated);
  }

  private sample(layout: Layout, isGenerated: boolean): Sample | InvalidDataError {
    try {
      const state = this.build(layout, isGenerated);
      return printedAs({ layout, state }, () => codeOf(state));
    } catch (error) {
      if (error instanceof InvalidDataError) return error;
      throw error;
    }
  }

  private *simpler(layout: Layout): Generator<fc.Value<Sample>, void> {
    const kept = this.moments.length > 0 ? { ...this.fixed, at: layout.at } : this.fixed;
    const free = Object.fromEntries(Object.entries(layout).filter(([field]) => !(field in kept)));
    for (const simpler of simplerLayouts(free)) {
      const sample = this.sample({ ...simpler, ...kept }, false);
      if ('state' in sample && (!this.where || this.where(sample))) yield new fc.Value(sample, undefined);
    }
  }
}
