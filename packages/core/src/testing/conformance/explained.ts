// Promise 9: explained.
import { isRecord, sameJson } from '../../data/json.js';
import { rollSchema, sumOf } from '../../dice/rolls.js';
import type { BaseAction, BaseState } from '../../engine.js';
import { insist, insistSame, onlookers, type Probe, shown } from './probe.js';

const OFFERS_DESCRIBED = 5;

function checkSentence(sentence: string, subject: unknown): void {
  if (/\w/.test(sentence) && !/undefined|NaN|\[object/.test(sentence)) return;
  throw new Error(`${shown(subject)} is described as "${sentence}"`);
}

function checkRolls(value: unknown): void {
  if (isRecord(value) && 'dice' in value && 'modifiers' in value && 'total' in value) {
    const { die, dice, modifiers, total } = value;
    const roll = rollSchema.parse({ die, dice, modifiers, total });
    const sum = roll.dice.reduce((a, b) => a + b, sumOf(roll.modifiers));
    insist(sum === total && roll.modifiers.every(({ reason }) => reason), `The roll ${shown(roll)} is not explained`);
  } else if (typeof value === 'object' && value !== null) Object.values(value).forEach(checkRolls);
}

/** Every event cites its rule, and no die is rolled without an event. */
export function checkEvents({ state }: Probe, next: BaseState): void {
  for (const event of next.events) if (!event.type || !event.rule) throw new Error(`${shown(event)} cites no rule`);
  if (next.events.length > 0 || next.dice.mode === 'manual') return;
  insist(sameJson(state.dice, next.dice), 'Dice were rolled, but no event says so');
}

/** Questions, offers and events read as sentences, rolls add up, and no history is kept. */
export function checkExplained({ engine, state, random }: Probe, action: BaseAction, next: BaseState): void {
  checkRolls(next.events);
  for (const player of onlookers(next)) {
    const view = engine.viewFor(next, player);
    for (const event of view.events) checkSentence(engine.describeEvent(view, event), event);
  }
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
