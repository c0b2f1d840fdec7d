// Battles that are fought elsewhere: what is the same in both campaigns.
import { autoplay, InvalidDataError, importMatch, reportActions, resumeMatch } from 'age-of-sail/core';
import { toBoardgame } from 'age-of-sail/core/online';
import { checkConformance } from 'age-of-sail/core/testing';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';

const options = { battlesElsewhere: true };
const refusal = (code) => expect.objectContaining({ name: 'IllegalActionError', code });

describe.each(['sovereign-seas', '1805-sea-of-glory'])('%s', async (id) => {
  const { engine, scenario, japanese } = await GAMES[id].load();
  const asked = (state) => engine.pendingDecisions(state).map(({ player, kind }) => `${player} ${kind}`);
  const answer = (state, ...types) =>
    types.reduce(
      (now, type) => engine.applyAction(now, { type, player: engine.pendingDecisions(now)[0].player }),
      state,
    );
  const leave = (state) => answer(state, 'fightElsewhere', 'fightElsewhere');

  /** The players' say on the first battle in which both fleets have admirals, and the first ship a sound one. */
  function firstBattle() {
    for (let seed = 0; ; seed++) {
      const start = engine.createGame({ scenario, seed: `${seed}`, options });
      for (const { action, state } of autoplay(engine, start, { players: 'computer' })) {
        if (action.type === 'fightElsewhere' || engine.pendingDecisions(state)[0]?.kind !== 'venue') continue;
        const { fleets } = engine.viewFor(leave(state), null).orderOfBattle;
        if (fleets.every(({ admirals, ships }) => admirals.length > 0 && ships[0].damage === 0)) return state;
      }
    }
  }

  const venue = firstBattle();
  const [first, second] = venue.players;
  const referred = leave(venue);
  const view = engine.viewFor(referred, 'referee');
  const { fleets } = view.orderOfBattle;
  const [ship] = fleets[0].ships;
  const [admiral] = fleets[0].admirals;
  const quiet = {
    ships: fleets.flatMap(({ ships }) => ships.map(({ id }) => ({ ship: id, fate: 'afloat' }))),
    admirals: fleets.flatMap(({ admirals }) => admirals.map(({ id }) => ({ admiral: id, fate: 'unhurt' }))),
    fleets: fleets.map(({ side }, index) => ({ side, ending: index === 0 ? 'stood' : 'withdrew' })),
  };
  const changed = (list, line) => ({ ...quiet, [list]: quiet[list].with(0, { ...quiet[list][0], ...line }) });
  const hand = (report) => engine.applyActions(referred, reportActions(view, report));

  describe("the players' say", () => {
    test.each([
      [['settleHere', 'settleHere'], false],
      [['fightElsewhere', 'settleHere', 'settleHere'], false],
      [['settleHere', 'fightElsewhere'], true],
      [['fightElsewhere', 'settleHere', 'fightElsewhere'], true],
      [['fightElsewhere', 'fightElsewhere'], true],
    ])("%j: only both together can have the campaign's own rules", (answers, isReferred) => {
      const after = answer(venue, ...answers);
      expect(asked(after).includes('referee reportShip')).toBe(isReferred);
      expect(after.events.some(({ type }) => type === 'settlingAgreed')).toBe(!isReferred);
    });

    test('a proposal goes to the other seat', () => {
      expect(asked(answer(venue, 'settleHere'))).toEqual([`${second} agreeToSettle`]);
      expect(asked(answer(venue, 'fightElsewhere', 'settleHere'))).toEqual([`${first} agreeToSettle`]);
    });

    test('a battle that is settled goes just as it would without the option', () => {
      const playOn = (start) => {
        let state = start;
        for (let step = 0; step < 400 && !state.outcome; ) {
          const [{ player, kind }] = engine.pendingDecisions(state);
          const legal = engine.legalActions(state, player);
          const isVenue = kind === 'venue' || kind === 'agreeToSettle';
          const choice = isVenue ? legal[1] : engine.suggestAction(engine.viewFor(state, player), legal, step++);
          state = engine.applyAction(state, choice);
        }
        return { ...state, options: null, events: null };
      };
      const settled = answer(venue, 'settleHere', 'settleHere');
      const { battlesElsewhere: _, ...others } = settled.options;
      expect(playOn(settled)).toEqual(playOn({ ...settled, options: others }));
    });

    test('the computer never proposes, and always agrees', () => {
      const choice = (state, seat) =>
        engine.suggestAction(engine.viewFor(state, seat), engine.legalActions(state, seat), 1).type;
      expect(choice(venue, first)).toBe('fightElsewhere');
      expect(choice(answer(venue, 'settleHere'), second)).toBe('settleHere');
    });
  });

  describe('the referee', () => {
    test('sees what a spectator does, and the order of battle is shown to all only once it is his', () => {
      expect({ ...view, player: null, pending: [{ player: 'referee' }] }).toEqual(engine.viewFor(referred, null));
      expect(engine.viewFor(referred, second).orderOfBattle).toEqual(view.orderOfBattle);
      expect(engine.viewFor(venue, 'referee')).not.toHaveProperty('orderOfBattle');
      expect(engine.viewFor(hand(quiet), 'referee')).not.toHaveProperty('orderOfBattle');
    });

    test('has no seat without the option, and no player can report for him', () => {
      const plain = engine.createGame({ scenario, seed: 'plain' });
      const [line] = engine.legalActions(referred, 'referee');
      expect(() => engine.viewFor(plain, 'referee')).toThrow(InvalidDataError);
      expect(engine.checkAction(plain, line).code).toBe('UNKNOWN_PLAYER');
      expect(engine.checkAction(referred, { ...line, player: first }).code).toBe('WRONG_PLAYER');
      expect(() => engine.concede(referred, 'referee')).toThrow(refusal('UNKNOWN_PLAYER'));
    });

    test('has no seat in a boardgame.io match, which therefore refuses the option', () => {
      const game = toBoardgame(engine, { newSeed: () => 'a secret' });
      game.protect();
      expect(game.validateSetupData({ scenario }, 2)).toBeUndefined();
      expect(game.validateSetupData({ scenario, options }, 2)).toContain('needs a seat for its referee');
    });

    test('may write his lines in any order', () => {
      const backwards = Object.fromEntries(Object.entries(quiet).map(([list, lines]) => [list, lines.toReversed()]));
      expect(hand(backwards)).toEqual(hand(quiet));
    });

    test.each([
      ['DAMAGE_TOO_HIGH', changed('ships', { damage: ship.mostDamage + 1 })],
      ['NO_SHIP_LOST', changed('admirals', { fate: 'captured' })],
    ])('has a report that cannot be true refused as %s', (code, report) => {
      expect(() => hand(report)).toThrow(refusal(code));
    });

    test('cannot skip a line, or give a lost ship damage', () => {
      const line = { type: 'reportShip', player: 'referee', ship: ship.id, fate: 'sunk', damage: null };
      expect(engine.checkAction(referred, line)).toBeNull();
      expect(engine.checkAction(referred, { ...line, damage: 0 }).code).toBe('DAMAGE_OUT_OF_PLACE');
      expect(engine.checkAction(referred, { ...line, ship: fleets[1].ships[0].id }).code).toBe('NOT_NEXT_IN_REPORT');
    });

    test.each([
      ['report.ships[0].ship', 'is not in the order of battle', changed('ships', { ship: 'flying-dutchman' })],
      ['report.ships[0].fate', '', changed('ships', { fate: 'burnt' })],
      [
        'report.admirals',
        `says nothing of the admiral "${admiral.id}"`,
        { ...quiet, admirals: quiet.admirals.slice(1) },
      ],
      ['report.fleets[1].side', 'is reported twice', changed('fleets', { side: fleets[1].side })],
      ['report', '', null],
    ])('is told of a fault at %s', (path, message, report) => {
      const problems = expect.arrayContaining([{ path, message: expect.stringContaining(message) }]);
      expect(() => reportActions(view, report)).toThrow(expect.objectContaining({ problems }));
    });

    test('has nothing to report when no battle waits', () => {
      expect(() => reportActions(engine.viewFor(venue, 'referee'), quiet)).toThrow(
        'has no battle that awaits a report',
      );
    });

    test('can stop at any line, save, load and finish', () => {
      const report = changed('ships', { fate: 'sunk' });
      const actions = reportActions(view, report);
      const whole = { ...hand(report), events: [] };
      for (const made of [1, quiet.ships.length, actions.length - 1]) {
        const loaded = engine.loadGame(engine.saveGame(engine.applyActions(referred, actions.slice(0, made))));
        const seen = engine.viewFor(loaded, 'referee');
        expect({ ...engine.applyActions(loaded, reportActions(seen, report)), events: [] }).toEqual(whole);
        expect(() => reportActions(seen, quiet)).toThrow('differs from a pick already made');
      }
    });

    test('a save whose report has been edited, or has lost the option, is refused', () => {
      const text = engine.saveGame(engine.applyAction(referred, engine.legalActions(referred, 'referee')[0]));
      const edited = text.replace('"fate":"afloat","damage":0', '"fate":"afloat","damage":99');
      expect(() => engine.loadGame(edited)).toThrow('was not one of the choices');
      expect(() => engine.loadGame(text.replace(/"battlesElsewhere":true,?/, ''))).toThrow('needs the option');
    });

    test('can take back a line until the last, and a player cannot take back what has shown the fleets', () => {
      const [line, ...rest] = reportActions(view, quiet);
      const leaving = [first, second].map((player) => ({ type: 'fightElsewhere', player }));
      const match = resumeMatch(engine, venue).play(...leaving);
      expect(match.canUndo(second)).toBe(false);
      expect(importMatch(engine, match.play(line).export()).undo('referee').state).toEqual(match.state);
      expect(match.play(line, ...rest).canUndo('referee')).toBe(false);
    });

    test('is spoken to in Japanese too', async () => {
      const other = engine.withText((await japanese()).catalogue, { locale: 'ja' });
      const { orderOfBattle, pending } = other.viewFor(referred, 'referee');
      expect(pending[0].prompt).toContain('報告');
      expect(orderOfBattle.fleets[0].name).not.toMatch(/[a-z]/);
    });
  });

  test('the nine promises hold from the battle on, with seeded and with manual dice', () => {
    const from = [venue, referred, { ...referred, dice: { mode: 'manual', waiting: null } }];
    const maxSteps = quiet.ships.length + 40;
    const styles = ['first', 'random', 'last'];
    const { actions } = checkConformance(engine, { from, styles, seeds: 2, maxSteps, checkEvery: 15 });
    expect(actions.reportFleet).toBeGreaterThanOrEqual(12);
  });
});
