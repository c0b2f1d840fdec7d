import { engine } from 'age-of-sail/flying-colors';

/** Flying Colors, in which a broadside that rolls a natural 9 starts a fire. */
export const naturalNine = engine.withRules({
  id: 'natural-nine',
  version: 1,
  after: {
    fired({ roll, target }, game) {
      if (roll?.dice[0] === 9) game.apply({ op: 'startFire', ship: target });
    },
  },
});
