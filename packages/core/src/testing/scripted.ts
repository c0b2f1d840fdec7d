import * as z from 'zod';
import { checkSense } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import type { BaseAction, BaseEvent, BaseState, Decision, Engine, GameTypes } from '../engine.js';
import { listOf, quoted } from '../english.js';
import { IllegalActionError } from '../errors.js';
import { idleAnswer } from '../players.js';
import { checkEngine } from '../runtime/recorder.js';
import type { ChanceAction } from '../runtime/schemas.js';
import { type Script, ScriptReader } from './script.js';
import { functionSchema } from './settings.js';

/** How the idle player helps `applyScripted` through the questions that a test does not care about. */
export interface Driving<T extends GameTypes = GameTypes> {
  /**
   * With `true`, he answers whatever stands before the next action, and goes on after the last while scripted results
   * are left. With a list, he answers just those kinds of decision, wherever the next action does not.
   */
  readonly idle?: boolean | readonly T['DecisionKind'][] | undefined;
  /** After the last action, he plays on until this kind of decision is asked, or this holds. */
  until?: T['DecisionKind'] | { holds(state: T['State']): unknown }['holds'] | undefined;
}

const drivingSchema = z.strictObject({
  idle: z.union([z.boolean(), z.array(z.string())]).default(false),
  until: z.union([z.string(), functionSchema]).optional(),
});
const MOST_IDLE = 5000;
const TOO_EARLY = ['WRONG_PLAYER', 'WRONG_MOMENT'];

function readDriving({ decisionKinds }: Engine, given: Driving): Driving {
  const { idle } = parseShape(drivingSchema, given, 'options');
  checkSense('options', (report) => {
    for (const [field, kinds] of Object.entries({ idle, until: given.until })) {
      const stray = [kinds].flat().find((kind) => typeof kind === 'string' && !decisionKinds.includes(kind));
      if (stray) report([field], `${quoted(stray)} is not a kind of decision; they are ${listOf(decisionKinds)}`);
    }
  });
  return { idle, until: given.until };
}

/** A game with manual dice, which a script rolls. */
class Driver {
  readonly events: BaseEvent[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly script: ScriptReader,
    public state: BaseState,
  ) {
    this.roll();
  }

  get asked(): readonly Decision[] {
    return this.engine.pendingDecisions(this.state);
  }

  play(action: BaseAction): void {
    this.apply(action);
    this.roll();
  }

  /** Lets the idle player answer for as long as `choose` picks one of the questions. */
  idle(choose: (asked: readonly Decision[]) => Decision | false | undefined): void {
    for (let count = 0; count < MOST_IDLE; count++) {
      const decision = choose(this.asked);
      if (!decision || decision.player === 'chance') return;
      this.play(idleAnswer(this.engine, this.state, this.engine.legalActions(this.state, decision.player)));
    }
  }

  private apply(action: BaseAction): void {
    this.state = this.engine.applyAction(this.state, action);
    this.events.push(...this.state.events);
  }

  private roll(): void {
    for (let [asked] = this.asked; asked?.player === 'chance'; [asked] = this.asked) {
      const offers = this.engine.legalActions(this.state, 'chance') as readonly ChanceAction[];
      const wanted = offers[0]?.type === 'rollDie' ? offers[0].die : 'draw';
      const results = offers.map((offer) => (offer.type === 'rollDie' ? offer.value : offer.piece));
      const needed = { id: asked.roll ?? '', wanted, results, what: `${asked.prompt} (${asked.roll})` } as const;
      const index = asked.kind === 'blank' ? 0 : this.script.take(needed);
      if (index === null) return;
      this.apply(offers[index] as ChanceAction);
    }
  }
}

/**
 * Applies one action or several with these dice and draws, and throws if a result is missing or left over. The state
 * may have seeded or manual dice, and keeps them; the result has the events of the whole run. With no actions, it
 * supplies the rolls that a game with manual dice is waiting for.
 */
export function applyScripted<T extends GameTypes>(
  engine: Engine<T>,
  state: T['State'],
  actions: T['Action'] | readonly T['Action'][],
  rolls: Script<NoInfer<T>> = [],
  options: Driving<NoInfer<T>> = {},
): T['State'] {
  checkEngine(engine);
  const start = engine.applyActions(state, []);
  const { idle, until } = readDriving(engine, options);
  const script = new ScriptReader(rolls, engine.rollIds, start.dice);
  const manual: BaseState =
    start.dice.mode === 'seeded' ? { ...start, dice: { mode: 'manual', waiting: null } } : start;
  const driver = new Driver(engine, script, manual);
  const listed = (asked: readonly Decision[]): Decision | undefined =>
    asked.find(({ kind }) => Array.isArray(idle) && idle.includes(kind));
  for (const action of [actions].flat() as readonly BaseAction[]) {
    const refusal = idle ? engine.checkAction(driver.state, action) : null;
    driver.idle((asked) => {
      const code = refusal && engine.checkAction(driver.state, action)?.code;
      return code ? (idle === true ? TOO_EARLY.includes(code) && asked[0] : listed(asked)) : false;
    });
    // If its moment never came, what was wrong at first says more than that the game has ended.
    if (refusal && driver.state.outcome) throw new IllegalActionError(refusal);
    driver.play(action);
  }
  const hasCome = (): unknown =>
    typeof until === 'function' ? until(driver.state) : driver.asked.some(({ kind }) => kind === until);
  driver.idle((asked) => {
    if (until) return !hasCome() && asked[0];
    return idle === true ? script.unused().length > 0 && asked[0] : listed(asked);
  });
  if (until && !hasCome()) throw new Error('The idle player played on, but what "until" names never came.');
  script.finish();
  const isAsking = driver.asked[0]?.player === 'chance';
  const dice = start.dice.mode === 'manual' || isAsking ? driver.state.dice : (script.stream?.save() ?? start.dice);
  return { ...driver.state, events: driver.events, dice };
}
