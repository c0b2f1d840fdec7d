import type { Engine } from 'age-of-sail/core';
import type { Menu } from './protocol.js';

interface JsonSchema {
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly enum?: readonly string[];
}

/** What the start screen offers for a game. The words that a setting may take are read from the view's schema. */
export function menuOf({ scenarios, optionalRules, viewSchema }: Engine): Menu {
  const hasSettings = optionalRules.some(({ defaults }) => defaults);
  const view = (hasSettings ? viewSchema.toJSONSchema({ unrepresentable: 'any' }) : {}) as JsonSchema;
  const settingsOf = (id: string) => Object.entries(view.properties?.options?.properties?.[id]?.properties ?? {});
  return {
    scenarios: scenarios.map(({ id, title, players }) => ({ title, players, scenario: id })),
    optionalRules: optionalRules.map((rule) => ({
      ...rule,
      settings: settingsOf(rule.id).map(([name, schema]) => ({ name, words: schema.enum ?? null })),
    })),
  };
}
