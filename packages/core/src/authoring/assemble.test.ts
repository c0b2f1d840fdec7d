import { expect, test } from 'vitest';
import { engine, rules } from '../sample/engine.js';
import { procedure } from '../sample/rules/builders.js';
import { buildEngine, defineRule } from './index.js';

const withRule = (added) => () => buildEngine({ ...rules, chapters: { ...rules.chapters, more: { added } } });

test('the lists of decisions, rolls and options come from the rules', () => {
  expect(engine.decisionKinds.toSorted()).toEqual(['blank', 'draw', 'load', 'orders', 'reaction', 'roll']);
  expect(engine.rollIds.toSorted()).toEqual(['card', 'shot']);
  expect(engine.optionalRules.map(({ rule }) => rule)).toEqual(['4.1', '4.2', '4.3']);
});

test('a rule cannot claim what another has, or leave a frame without code', () => {
  const sections = ['6'];
  expect(withRule(defineRule({ sections, events: { fired: {} } }))).toThrow('Two rules have the message event.fired');
  expect(withRule(defineRule({ sections, frames: { calm: {} } }))).toThrow('The frame calm must be both');
  expect(withRule(defineRule({ sections }).with(procedure('calm', { run() {} })))).toThrow('The frame calm');
});
