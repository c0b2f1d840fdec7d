// Promise 9: explained.
import { isRecord, sameJson } from '../../data/json.js';
import { rollSchema, sumOf } from '../../dice/rolls.js';
import type { BaseAction, BaseEvent, BaseState, Engine } from '../../engine.js';
import { insist, insistSame, onlookers, type Probe, shown } from './probe.js';

const OFFERS_DESCRIBED = 5;

function checkSentence(sentence: string, subject: unknown): void {
  if (/\p{L}/u.test(sentence) && !/undefined|NaN|\[object/.test(sentence)) return;
  throw new Error(`${shown(subject)} is described as "${sentence}"`);
}

function checkRolls(value: unknown): void {
  if (isRecord(value) && 'dice' in value && 'modifiers' in value && 'total' in value) {
    const { id, die, dice, modifiers, total } = value;
    const roll = rollSchema.parse({ id, die, dice, modifiers, total });
    const sum = roll.dice.reduce((a, b) => a + b, sumOf(roll.modifiers));
    insist(
      roll.id && sum === total && roll.modifiers.every(({ reason }) => reason),
      `The roll ${shown(roll)} is not explained`,
    );
  } else if (typeof value === 'object' && value !== null) Object.values(value).forEach(checkRolls);
}

/** Every event cites its rule, and no die is rolled without an event. */
export function checkEvents({ state }: Probe, next: BaseState): void {
  for (const event of next.events) if (!event.type || !event.rule) throw new Error(`${shown(event)} cites no rule`);
  if (next.events.length > 0 || next.dice.mode === 'manual') return;
  insist(sameJson(state.dice, next.dice), 'Dice were rolled, but no event says so');
}

/** An event as an onlooker was told it at the time. */
export interface Told {
  readonly player: string | null;
  readonly event: BaseEvent;
  readonly text: string;
}

/** What each onlooker is told of a state's events. */
export const toldIn = (engine: Engine, state: BaseState): readonly Told[] =>
  onlookers(state).flatMap((player) => {
    const view = engine.viewFor(state, player);
    return view.events.map((event) => ({ player, event, text: engine.describeEvent(view, event) }));
  });

/** An old event reads the same with the latest view, which is all that a log has. */
export function checkRetold({ engine, state }: Probe, told: readonly Told[]): void {
  for (const onlooker of onlookers(state)) {
    const view = engine.viewFor(state, onlooker);
    for (const { event, text } of told.filter(({ player }) => player === onlooker)) {
      insistSame(text, engine.describeEvent(view, event), `${shown(event)} reads differently later`);
    }
  }
}

/** Questions, offers and events read as sentences, rolls add up, and no history is kept. */
export function checkExplained({ engine, state, random }: Probe, action: BaseAction, next: BaseState): void {
  checkRolls(next.events);
  for (const { text, event } of toldIn(engine, next)) checkSentence(text, event);
  for (const decision of engine.pendingDecisions(state)) {
    insist(decision.kind && decision.rule, `${shown(decision)} cites no rule`);
    checkSentence(decision.prompt, decision);
    const view = engine.viewFor(state, decision.player);
    const legal = engine.legalActions(state, decision.player);
    for (let tried = 0; tried < Math.min(OFFERS_DESCRIBED, legal.length); tried++) {
      const offer = random.pick(legal);
      checkSentence(engine.describeAction(view, offer), offer);
    }
  }
  if (state.events.length === 0) return;
  insistSame(engine.applyAction({ ...state, events: [] }, action), next, "An earlier action's events live on");
}
