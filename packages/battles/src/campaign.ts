// A campaign's match, together with the battle that it is waiting for.
import {
  type AutoplayOptions,
  autoplay,
  type BaseAction,
  createMatch,
  type Engine,
  type GameTypes,
  InvalidDataError,
  importMatch,
  type Match,
  type OrderOfBattle,
  parseJson,
  reportActions,
} from '@age-of-sail/core';
import { must, quoted } from '@age-of-sail/core/authoring';
import type { FlyingColors } from '@age-of-sail/flying-colors';
import { type Converter, converter as standard } from './converter.js';
import { checkBattle } from './report.js';
import { termsFor } from './terms.js';

/** As large as a record that `importMatch` reads. */
const LARGEST_RECORD = 50_000_000;

/** A campaign whose referee is a game of Flying Colors. Like a match it never changes, and it is for the host. */
export interface Campaign<T extends GameTypes = GameTypes> {
  /** The campaign's own match. */
  readonly match: Match<T>;
  /** The battle that it waits for, from the moment that the players leave it to the referee until it is reported. */
  readonly battle: Match<FlyingColors> | null;
  /** The match that is being played: the battle if there is one, or else the campaign's. They have the same seats. */
  readonly current: Match;
  /** The campaign with `current` moved on or back, as in `campaign.with(campaign.current.play(action))`. */
  with(current: Match): Campaign<T>;
  /** Reports a battle that is over, and goes on with the campaign. Throws `InvalidDataError` if there is none. */
  report(): Campaign<T>;
  /** The campaign's record, with the battle's in it, for `importCampaign`. It holds the seeds and both sides' secrets. */
  export(): string;
}

/** The order of battle that awaits a whole report. One that a person has begun to report is left to him. */
function awaitedBy({ engine, state }: Match): OrderOfBattle | null {
  if (!('battlesElsewhere' in state.options) || engine.pendingDecisions(state)[0]?.player !== 'referee') return null;
  const { orderOfBattle, reportSoFar } = engine.viewFor(state, null);
  return reportSoFar?.ships.length === 0 ? must(orderOfBattle) : null;
}

/** A battle has the campaign's kind of dice. Its seed is as secret as the campaign's, and the same each time. */
function battleFor(match: Match, converter: Converter): Match<FlyingColors> | null {
  const order = awaitedBy(match);
  if (!order) return null;
  const { dice } = match.state;
  const rolling = dice.mode === 'seeded' ? { seed: `${dice.key}/battle/${dice.drawn}` } : ({ dice: 'manual' } as const);
  return createMatch(converter.engine, { scenario: converter.scenarioFor(order), ...rolling });
}

function campaignAt(match: Match, battle: Match<FlyingColors> | null, converter: Converter): Campaign {
  const current = (battle ?? match) as Match;
  return {
    match,
    battle,
    current,
    with(next) {
      if (next?.state?.game !== current.state.game) {
        throw new InvalidDataError({ path: 'current', message: `must be a match of ${current.engine.title}` });
      }
      return battle ? campaignAt(match, next as Match<FlyingColors>, converter) : campaignOf(next, converter);
    },
    report() {
      if (!battle) throw new InvalidDataError({ path: 'battle', message: 'is not being fought' });
      const view = match.engine.viewFor(match.state, 'referee');
      const report = converter.reportFor(must(view.orderOfBattle), battle.state);
      return campaignOf(match.play(...reportActions(view, report)), converter);
    },
    export() {
      const record = match.export();
      if (!battle) return record;
      return `${record.slice(0, -1)},"conversion":${JSON.stringify(converter.pack.id)},"battle":${battle.export()}}`;
    },
  };
}

/** Has Flying Colors referee a match that has the option `battlesElsewhere`. If a battle is due, it begins. */
export function campaignOf<T extends GameTypes>(match: Match<T>, converter: Converter = standard): Campaign<T> {
  if (typeof match?.export !== 'function') throw new InvalidDataError({ path: 'match', message: 'must be a match' });
  return campaignAt(match as Match, battleFor(match as Match, converter), converter) as Campaign<T>;
}

/**
 * Opens the text that `Campaign.export` or `Match.export` wrote, in mid-battle if it was stopped there.
 * @throws `InvalidDataError` if either record has been edited, or the battle is not the one that the campaign waits for.
 */
export function importCampaign<T extends GameTypes>(
  engine: Engine<T>,
  text: string,
  converter: Converter = standard,
): Campaign<T> {
  const match = importMatch(engine, text) as Match;
  const { battle: record, conversion } = parseJson(text, 'record', LARGEST_RECORD) as Record<string, unknown>;
  const due = campaignOf(match, converter);
  if (record === undefined) return due as Campaign<T>;
  const order = awaitedBy(match);
  if (!order)
    throw new InvalidDataError({ path: 'record.battle', message: 'is there, but the campaign waits for none' });
  if (conversion !== converter.pack.id) {
    const message = `is ${quoted(conversion)}, but this converter has ${quoted(converter.pack.id)}`;
    throw new InvalidDataError({ path: 'record.conversion', message });
  }
  try {
    const battle = importMatch(converter.engine, JSON.stringify(record));
    checkBattle(termsFor(converter.pack, converter.engine.pack, order), battle.state);
    return campaignAt(match, battle, converter) as Campaign<T>;
  } catch (error) {
    if (!(error instanceof InvalidDataError)) throw error;
    const moved = (path: string): string => path.replace(/^(record|battle)/, 'record.battle');
    throw new InvalidDataError(error.problems.map(({ path, message }) => ({ path: moved(path), message })));
  }
}

/**
 * Plays a campaign and its battles on to the end, as `autoplay` does a game, and gives the campaign after each action
 * and each report. One that is stopped and taken up again with the same options goes on just as it would have.
 */
export function* autoplayCampaign<T extends GameTypes>(
  start: Campaign<T>,
  options: AutoplayOptions = {},
): Generator<Campaign<T>, void> {
  let campaign = start;
  while (!campaign.match.state.outcome) {
    const { match, battle, current } = campaign;
    if (battle?.state.outcome) campaign = campaign.report();
    else if (current.engine.pendingDecisions(current.state)[0]?.player === 'referee') {
      throw new InvalidDataError({
        path: 'campaign',
        message: 'has a report that was begun by hand, and must be finished so',
      });
    } else {
      const seed = `${options.seed ?? ''}/${match.step}/${battle?.step ?? ''}`;
      const [step] = autoplay(current.engine, current.state, { ...options, seed });
      campaign = campaign.with(current.play(must(step).action as BaseAction));
    }
    yield campaign;
  }
}
