import {
  type BattleReport,
  type Engine,
  InvalidDataError,
  type OrderOfBattle,
  type WithAnyScenario,
} from '@age-of-sail/core';
import { checkSense, parseShape } from '@age-of-sail/core/authoring';
import { type FlyingColors, engine as flyingColors, type Scenario } from '@age-of-sail/flying-colors';
import { defaultPack } from './pack/index.js';
import { type Pack, packSchema } from './pack/schema.js';
import { checkPack } from './pack/validate.js';
import { type BattleSeen, reportOf } from './report.js';
import { scenarioOf } from './scenario.js';
import { termsFor } from './terms.js';

/** Turns a campaign's battles into games of Flying Colors, and back. */
export interface Converter {
  /** The conversion. */
  readonly pack: Pack;
  /** The Flying Colors that the battles are for. */
  readonly engine: Engine<FlyingColors>;
  /**
   * The battle as a scenario, with its ships, damage, admirals, weather and gauge. Its seats are the campaign's.
   * Throws `InvalidDataError` for an order of battle that is malformed, or that the conversion does not cover.
   */
  scenarioFor(order: OrderOfBattle): Scenario;
  /** The referee's report, from the state or a view at the end of that scenario. Throws `InvalidDataError` for any other. */
  reportFor(order: OrderOfBattle, battle: BattleSeen): BattleReport;
}

/**
 * A converter with a conversion of your own, or for a Flying Colors with another pack, language or house rules.
 * @throws `InvalidDataError` for a bad conversion, or one that names what that engine's pack lacks.
 */
export function createConverter(
  pack: unknown = defaultPack,
  engine: Engine<FlyingColors> | Engine<WithAnyScenario<FlyingColors>> = flyingColors,
): Converter {
  if (engine?.game !== flyingColors.game) {
    throw new InvalidDataError({ path: 'engine', message: 'must be an engine of Flying Colors' });
  }
  const own: Pack = parseShape(packSchema, pack, 'pack');
  checkSense('pack', (report) => checkPack(own, engine.pack, report));
  return {
    pack: parseShape(packSchema, own, 'pack'),
    engine: engine as Engine<FlyingColors>,
    scenarioFor: (order) => scenarioOf(termsFor(own, engine.pack, order)),
    reportFor: (order, battle) => reportOf(termsFor(own, engine.pack, order), battle),
  };
}

/** The converter with the default conversion and the stock Flying Colors. */
export const converter: Converter = createConverter();
