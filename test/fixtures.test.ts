// Games stored by past releases. What is in the archives is never rewritten.
import { readFileSync } from 'node:fs';
import { auditMatch, autoplay, createRandom, importMatch } from 'age-of-sail/core';
import { createHost, memoryStore } from 'age-of-sail/core/host';
import { playUntil } from 'age-of-sail/core/testing';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';
import { formatsOf, readArchive } from '../scripts/fixtures.js';
import { randomSetup, scenariosOf } from '../scripts/varied-play.js';

const diceIn = (value) =>
  typeof value !== 'object' || value === null
    ? []
    : Object.keys(value)
        .sort()
        .flatMap((key) => (key === 'dice' ? value.dice : diceIn(value[key])));
/** What a line of a log must keep, however it comes to be worded. */
const happened = ({ turn, event }) => [turn, event.type, diceIn(event)];

describe.each(Object.keys(GAMES))('%s', async (id) => {
  const { engine: standard } = await GAMES[id].load();
  const archives = formatsOf(id).map((format) => ({ format, ...readArchive(id, format) }));
  const stored = (part) =>
    archives.flatMap((archive) =>
      Object.entries(archive[part]).map(([name, { pack, ...rest }]) => ({
        name: `${name} (format ${archive.format})`,
        open: () => (pack ? standard.createEngine(archive.packs[pack]) : standard),
        ...rest,
      })),
    );
  const playsOn = (engine, state) => {
    const end = playUntil(engine, state, (now) => now.outcome || now.turn > state.turn).state;
    expect(engine.loadGame(engine.saveGame(end))).toStrictEqual(end);
  };

  test.each(stored('saves'))('the save $name opens whole, and plays on into the next turn', ({ open, text }) => {
    const engine = open();
    const { state: saved } = JSON.parse(text);
    const state = engine.loadGame(text);
    expect(state).toMatchObject({ turn: saved.turn, players: saved.players, outcome: saved.outcome });
    expect([state.options, state.picks, state.dice.mode]).toEqual([saved.options, saved.picks, saved.dice.mode]);
    playsOn(engine, state);
  });

  test.each(stored('records'))('the record $name opens with its actions and log', ({ open, text, log }) => {
    const engine = open();
    const { actions, latest } = JSON.parse(text);
    const match = importMatch(engine, text);
    expect(match.actions()).toEqual(actions);
    expect(match.state).toEqual(engine.loadGame(JSON.stringify(latest)));
    const opened = match.log(match.state.players[0]);
    const hasGap = opened.at(-1)?.event.type === 'gap';
    const kept = hasGap ? opened.slice(0, -1) : opened;
    expect(kept.map(happened)).toEqual((hasGap ? log.slice(0, kept.length) : log).map(happened));
    if (hasGap) expect(auditMatch(match)).not.toBeNull();
    expect(importMatch(engine, match.export()).log(match.state.players[0])).toEqual(opened);
    playsOn(engine, match.state);
  });

  // Format 1 had no host.
  test.each(archives.slice(1))(
    'the hosted game of format $format opens with its log and orders',
    async ({ hosted }) => {
      const store = memoryStore();
      for (const [at, entry] of hosted.entries.entries())
        await store.write(hosted.id, { revision: at + 1, head: hosted.head, entry, isOpen: true });
      const host = createHost({ engines: [standard], store });
      const seat = host.seat(hosted.id, hosted.seat);
      const { log, version, orders, legal } = await seat.look();
      expect(log.map(happened)).toEqual(hosted.look.log.map(happened));
      expect([version, orders]).toEqual([hosted.look.version, hosted.look.orders]);
      expect((await seat.send({ requestId: 'later', version, actions: [legal[0]] })).version).toBeGreaterThan(version);
      playsOn(standard, importMatch(standard, await host.record(hosted.id)).state);
    },
  );

  const kinds = standard.stateSchema.shape.agenda.element.options.flatMap(({ shape }) => [
    ...(shape.kind.values ?? shape.kind.options),
  ]);
  const unsaved = JSON.parse(readFileSync(`test/fixtures/${id}.unsaved.json`, 'utf8'));

  test('every kind of frame is in a stored save, or is listed as never saved', () => {
    const saved = new Set(
      stored('saves').flatMap(({ open, text }) =>
        open()
          .loadGame(text)
          .agenda.map(({ kind }) => kind),
      ),
    );
    expect(kinds.filter((kind) => !saved.has(kind)).sort()).toEqual(Object.keys(unsaved).sort());
  });

  test('play never rests on a frame that is listed as never saved', () => {
    const random = createRandom('unsaved');
    const met = new Set();
    for (let steps = 0; steps < 20_000; ) {
      const setup = randomSetup(standard, random.pick(scenariosOf(standard)), `${steps}`, random);
      for (const { state } of autoplay(standard, standard.createGame({ ...setup, dice: 'manual' }))) {
        for (const { kind } of state.agenda) met.add(kind);
        if (++steps % 4000 === 0) break;
      }
    }
    expect([...met].filter((kind) => kind in unsaved)).toEqual([]);
  });
});
