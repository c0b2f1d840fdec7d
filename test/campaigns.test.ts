// Both campaigns, with their battles fought in Flying Colors.
import { autoplayCampaign, campaignOf, createConverter, defaultPack, importCampaign } from 'age-of-sail/battles';
import { auditMatch, createMatch, importMatch, resumeMatch } from 'age-of-sail/core';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';

const options = { battlesElsewhere: true };
const playing = { players: 'computer', seed: 'campaigns' };
const faultAt = (path) => expect.objectContaining({ problems: [expect.objectContaining({ path })] });

function until(start, isThere, how = playing) {
  let campaign = start;
  for (campaign of autoplayCampaign(start, how)) if (isThere(campaign)) break;
  return campaign;
}

describe.each([
  ['sovereign-seas', 'seven-years-war'],
  ['1805-sea-of-glory', 'trafalgar'],
])('%s', async (id, scenario) => {
  const { engine } = await GAMES[id].load();

  function firstBattle() {
    for (let seed = 0; ; seed++) {
      const start = campaignOf(createMatch(engine, { scenario, seed: `${seed}`, options }));
      const campaign = until(start, ({ battle }) => battle);
      if (campaign.battle) return campaign;
    }
  }

  const opened = firstBattle();
  const midway = until(opened, ({ battle }) => battle.step === 40);
  const over = until(midway, ({ battle }) => battle.state.outcome);

  test('the battle has the seats and ships of the campaign, which waits for it', () => {
    const { fleets } = engine.viewFor(opened.match.state, null).orderOfBattle;
    expect(opened.current.state.players.toSorted()).toEqual(opened.match.state.players.toSorted());
    expect(opened.battle.state.ships).toHaveLength(fleets[0].ships.length + fleets[1].ships.length);
    expect(over.match).toBe(opened.match);
  });

  test('its end is reported, and the campaign goes on with a record that is whole', () => {
    expect(() => midway.report()).toThrow('is not over');
    const after = over.report();
    expect(after.battle).toBeNull();
    expect(after.match.state.events.filter(({ type }) => type === 'fleetReported')).toHaveLength(2);
    expect(auditMatch(importMatch(engine, after.export()))).toBeNull();
    expect(() => after.report()).toThrow('is not being fought');
  });

  test('it saves and loads in mid-battle, and comes to the same end', () => {
    const loaded = importCampaign(engine, midway.export());
    expect(loaded.battle.step).toBe(40);
    expect(until(loaded, ({ battle }) => !battle).match.state).toEqual(over.report().match.state);
  });

  test('a plain save or record begins the same battle again', () => {
    const saved = resumeMatch(engine, engine.loadGame(engine.saveGame(opened.match.state)));
    expect(campaignOf(saved).battle.state).toEqual(opened.battle.state);
    expect(importCampaign(engine, midway.match.export()).battle.state).toEqual(opened.battle.state);
  });

  test("no seat's view of the battle has the campaign's dice", () => {
    const { battle, match } = midway;
    for (const seat of match.state.players) {
      expect(JSON.stringify(battle.engine.viewFor(battle.state, seat))).not.toContain(match.state.dice.key);
    }
  });

  test('a record with another battle, another conversion or a battle that is not due is refused', async () => {
    const record = JSON.parse(midway.export());
    const open = (changes, converter) => () =>
      importCampaign(engine, JSON.stringify({ ...record, ...changes }), converter);
    const other = createMatch(opened.battle.engine, { scenario: 'cape-ortugal', seed: 'other' });
    expect(open({ battle: JSON.parse(other.export()) })).toThrow(faultAt('record.battle'));
    expect(open({}, createConverter({ ...defaultPack, id: 'mine' }))).toThrow(faultAt('record.conversion'));
    expect(open(JSON.parse(over.report().export()))).toThrow('the campaign waits for none');
  });

  test('with manual dice the battle has them too', () => {
    const manual = resumeMatch(engine, { ...opened.match.state, dice: { mode: 'manual', waiting: null } });
    expect(campaignOf(manual).battle.state.dice.mode).toBe('manual');
  });

  test('a report that a person has begun is left to him', () => {
    const { match } = opened;
    const begun = campaignOf(match.play(engine.legalActions(match.state, 'referee')[0]));
    expect(begun.battle).toBeNull();
    expect(() => until(begun, () => true)).toThrow('begun by hand');
  });
});

test('whatever random captains do, the report is accepted', async () => {
  const { engine } = await GAMES['sovereign-seas'].load();
  const { positions } = await (await GAMES['sovereign-seas'].load()).testing();
  const { sample } = await import('fast-check');
  for (const { state } of sample(positions({ at: 'reportShip', maxShips: 6 }), { numRuns: 12, seed: 18 })) {
    const after = until(campaignOf(resumeMatch(engine, state)), ({ battle }) => !battle, { players: 'random' });
    expect(after.match.state.events.filter(({ type }) => type === 'fleetReported')).toHaveLength(2);
  }
});
