import { autoplay, type PlayStyle } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../game.js';
import type { GameEvent } from '../rules/index.js';
import { ship } from '../testing/battles.js';
import { ALL_OPTIONS } from '../testing/scrum.js';
import { active } from '../testing/shortcuts.js';

function play(scenario: string, seed: string, players: PlayStyle | Record<string, PlayStyle>, setup = {}) {
  let end = engine.createGame({ scenario, seed, ...setup });
  const events: GameEvent[] = [];
  for (const { state } of autoplay(engine, end, { players, seed })) {
    end = state;
    events.push(...state.events);
  }
  return { end, count: (type: string) => events.filter((event) => event.type === type).length };
}

test.each(['british', 'french'])('as the %s it beats random play at Cape Ortugal', (seat) => {
  const options = { ...ALL_OPTIONS, sealedBids: false };
  const ends = [{}, {}, {}, { options }, { options }].map(
    (setup, seed) => play('cape-ortugal', `${seed}`, { [seat]: 'computer' }, setup).end,
  );
  expect(ends.filter(({ outcome }) => outcome?.winner === seat).length).toBeGreaterThanOrEqual(4);
});

test('the fleets at Trafalgar engage, and stay on the map', () => {
  const { count } = play('trafalgar', 'test', 'computer', { turnLimit: 3 });
  expect(count('fired')).toBeGreaterThan(30);
  expect(count('leftMap')).toBe(0);
});

/** The active ship at the end of the orders that the computer gives her, with each roll a 0. */
function captained(t) {
  while (t.state.activation) {
    const { player } = t.asked;
    const legal = engine.legalActions(t.state, player);
    t.state = engine.applyAction(
      t.state,
      player === 'chance' ? legal[0] : engine.suggestAction(t.view(player), legal, 0),
    );
  }
  return t.ship('a');
}

test('it keeps off a shoal, and anchors between two anchored enemies', () => {
  const areas = [{ kind: 'shoal', from: { q: -4, r: -9 }, to: { q: 0, r: -3 } }];
  const terms = { red: [ship('a', 0, 0)], map: { columns: 60, rows: 60, areas }, options: { grounding: true } };
  expect(captained(active({ ...terms, blue: [ship('x', 0, -14)] })).aground).toBe(false);
  const blue = [ship('x', 1, 0, 1, { anchored: 'bow' }), ship('y', -1, 1, 1, { anchored: 'bow' })];
  const between = active({ red: terms.red, blue, initiative: 'blue', special: { anchoring: true } });
  expect(captained(between).anchor).not.toBeNull();
});

test('it turns away from the edge of the map', () => {
  expect(captained(active({ red: [ship('a', 0, -27)], blue: [ship('x', 9, -33)] })).status).toBe('afloat');
});
