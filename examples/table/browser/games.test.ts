import * as seaOfGlory from 'age-of-sail/1805-sea-of-glory';
import * as captainsSea from 'age-of-sail/captains-sea';
import { autoplay, createMatch, importMatch } from 'age-of-sail/core';
import * as flyingColors from 'age-of-sail/flying-colors';
import * as sovereignSeas from 'age-of-sail/sovereign-seas';
import { describe, expect, test } from 'vitest';
import { Driver, withBrowser } from './driver.js';

const named = (list, ids) => list.filter(({ id }) => ids.includes(id)).map(({ name }) => name);

/** For each game: a small scenario, and what a seat's view holds that its opponent must not read. */
const GAMES = [
  {
    engine: flyingColors.engine,
    scenario: 'cape-ortugal',
    options: { initiativeCards: true },
    secretsIn: (view) => view.hand.held.map((card) => flyingColors.cardFace(card).title),
  },
  {
    engine: captainsSea.engine,
    scenario: 'president-v-belvidera',
    secretsIn: (view) => view.hand.map(({ title }) => title),
  },
  {
    engine: sovereignSeas.engine,
    scenario: sovereignSeas.scenarios[0].id,
    secretsIn: ({ forces, side }) =>
      named(
        sovereignSeas.defaultPack.ships.list,
        forces[side].squadrons.flatMap(({ ships }) => ships.map(({ id }) => id)),
      ),
  },
  {
    engine: seaOfGlory.engine,
    scenario: 'trafalgar',
    secretsIn: ({ harbours }) =>
      named(
        seaOfGlory.defaultPack.ships.list,
        Object.values(harbours).flatMap(({ ships }) => ships.map(({ id }) => id)),
      ),
  },
].map((game) => ({ ...game, title: game.engine.title }));

/** A refusal code that is in one game's code and no other's. */
const fingerprintOf = ({ engine }) =>
  Object.keys(engine.refusalCodes).findLast((code) =>
    GAMES.every((other) => other.engine === engine || !Object.keys(other.engine.refusalCodes).join().includes(code)),
  );

/** Two records of one match: the first seat is to act, and later the second, who has the same secrets in both. */
function positionsWithSecrets({ engine, scenario, options, secretsIn }) {
  let match = createMatch(engine, { scenario, options, seed: 'secrets' });
  const [first, second] = match.state.players;
  let found: { record: string; secrets: string[] } | undefined;
  for (const { action } of autoplay(engine, match.state, { players: 'random' })) {
    match = match.play(action);
    const [{ player }, other] = engine.pendingDecisions(match.state);
    if (other || engine.legalActions(match.state, player).length < 2) continue;
    const held = secretsIn(engine.viewFor(match.state, second));
    if (player === second && found?.secrets.every((secret) => held.includes(secret))) {
      return { ...found, first, second, laterRecord: match.export() };
    }
    if (player !== first) continue;
    // The same name may be on a piece of the first seat's own, or have been shown in play.
    const known = [
      ...secretsIn(engine.viewFor(match.state, first)),
      ...match.log(first).map(({ text }) => text),
    ].join();
    const secrets = held.filter((secret) => !known.includes(secret));
    if (secrets.length > 0) found = { record: match.export(), secrets };
  }
  throw new Error('The second seat never had a secret.');
}

withBrowser();

describe.each(GAMES)('$title', (game) => {
  const { engine, title } = game;
  const scenario = engine.scenarios.find(({ id }) => id === game.scenario)?.title;

  test('is played to an end by clicking the board, survives a reload, and loads no other game', async () => {
    const table = await Driver.visit();
    await table.start({ title, scenario, turnLimit: 1 });
    const clicks = { board: 0, list: 0 };
    while ((await table.status()) === 'asking' && clicks.board < 2) clicks[await table.answer()]++;

    const before = await table.reading();
    await table.page.reload();
    expect(await table.reading()).toBe(before);

    while ((await table.status()) === 'asking') clicks[await table.answer()]++;
    expect(await table.status()).toBe('over');
    expect(clicks.board).toBeGreaterThan(3);
    expect(await table.page.locator('.question h2').textContent()).toMatch(/Victory|A draw/);

    const scripts = [...new Set(table.fetched)].filter((url) => url.endsWith('.js'));
    const code = (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join();
    const loaded = GAMES.filter((other) => code.includes(fingerprintOf(other)));
    expect(loaded.map((other) => other.title)).toEqual([title]);
  });

  test("keeps the hidden side's secrets out of the DOM until the end", async () => {
    const { record, laterRecord, secrets, first, second } = positionsWithSecrets(game);
    const table = await Driver.visit();
    const open = (text, seating) => table.settle(() => table.upload(JSON.stringify({ ...JSON.parse(text), seating })));
    const uncover = () => table.settle(() => table.button('Show my side').click());
    const shown = async () => {
      const html = await table.page.content();
      return secrets.filter((secret) => html.includes(secret));
    };

    expect(await open(record, { [second]: 'computer' })).toBe('asking');
    expect(await shown()).toEqual([]);

    expect(await open(record, { [first]: 'human', [second]: 'human' })).toBe('covered');
    expect(await uncover()).toBe('asking');
    expect(await shown()).toEqual([]);

    expect(await open(laterRecord, {})).toBe('covered');
    expect(await shown()).toEqual([]);
    await uncover();
    expect(await shown()).toEqual(secrets);

    // After the end they are shown, unless the player would rather see the game as he saw it.
    const ended = importMatch(engine, record).concede(first).export();
    expect(await open(ended, { [second]: 'computer' })).toBe('over');
    expect(await shown()).toEqual(secrets);
    await table.settle(() => table.page.getByLabel("Show both sides' secrets").click());
    expect(await shown()).toEqual([]);
  });
});
