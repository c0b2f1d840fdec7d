import type { Engine, Setup } from 'age-of-sail/core';
import type { Menu, ScenarioChoice } from './protocol.js';

interface JsonSchema {
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly enum?: readonly string[];
}

/** A scenario as the start screen shows it. One that the engine cannot set up throws. */
export function choiceOf(engine: Engine, title: string, scenario: Setup['scenario']): ScenarioChoice {
  const { players, options } = engine.createGame({ scenario, seed: 'trial' });
  return { title, players, scenario, brings: Object.entries(options).flatMap(([id, isOn]) => (isOn ? id : [])) };
}

/** What the start screen offers for a game. The words that a setting may take are read from the view's schema. */
export function menuOf(engine: Engine): Menu {
  const { scenarios, optionalRules, viewSchema } = engine;
  const hasSettings = optionalRules.some(({ defaults }) => defaults);
  const view = (hasSettings ? viewSchema.toJSONSchema({ unrepresentable: 'any' }) : {}) as JsonSchema;
  const settingsOf = (id: string) => Object.entries(view.properties?.options?.properties?.[id]?.properties ?? {});
  return {
    scenarios: scenarios.map(({ id, title }) => choiceOf(engine, title, id)),
    optionalRules: optionalRules.map((rule) => ({
      ...rule,
      settings: settingsOf(rule.id).map(([name, schema]) => ({ name, words: schema.enum ?? null })),
    })),
  };
}
