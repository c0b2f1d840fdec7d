// npx tsx scripts/write-fixtures.ts <game>... [--steps <count>] [--records]: searches varied play for a save of each
// kind of frame that has none yet. With --records it also stores records, a hosted game and a custom pack, as each release should.
import { parseArgs } from 'node:util';
import {
  autoplay,
  type BaseState,
  createMatch,
  createRandom,
  type Engine,
  type Match,
  overridePack,
  type PlayStyle,
  resumeMatch,
  type Setup,
} from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { gameNamed } from '../cli/games.js';
import { addToArchive, formatsOf, readArchive, type Stored, type StoredRecord } from './fixtures.js';
import { hostedGame } from './hosted-fixture.js';
import { curious, randomSetup, scenariosOf } from './varied-play.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: 'string', default: '200000' }, records: { type: 'boolean', default: false } },
});

/** What a state is an example of. */
function namesOf({ agenda, picks, dice }: BaseState): readonly string[] {
  const top = agenda.at(-1)?.kind;
  if (!top) return ['ended'];
  const isRolling = dice.mode === 'manual' && dice.waiting !== null;
  return [`${isRolling ? 'rolling' : picks ? 'picking' : 'at'} ${top}`, ...agenda.map(({ kind }) => `within ${kind}`)];
}

function findSaves(engine: Engine): Record<string, Stored> {
  const stored = formatsOf(engine.game).flatMap((format) => Object.values(readArchive(engine.game, format).saves));
  const seen = new Set(stored.flatMap(({ text }) => namesOf(JSON.parse(text).state)));
  const saves: Record<string, Stored> = {};
  const scenarios = scenariosOf(engine);
  const random = createRandom('fixtures');
  for (let game = 0, steps = 0; steps < Number(values.steps); game++) {
    const setup = randomSetup(engine, must(scenarios[game % scenarios.length]), `fixture-${game}`, random);
    const start = engine.createGame({ ...setup, dice: random.pick(['manual', 'manual', 'seeded'] as const) });
    const players = random.pick(['random', 'random', 'computer'] as const);
    for (const { state } of autoplay(engine, start, { players, seed: setup.seed })) {
      steps++;
      const fresh = namesOf(state).filter((name) => !seen.has(name));
      if (fresh[0]) saves[fresh[0]] = { text: engine.saveGame(state) };
      for (const name of fresh) seen.add(name);
    }
  }
  return saves;
}

function playedOn(start: Match, players: PlayStyle, isEnough: (match: Match) => boolean): Match {
  let match = start;
  for (const { action } of autoplay(match.engine, match.state, { players, seed: 'fixture' })) {
    match = match.play(action);
    if (isEnough(match)) break;
  }
  return match;
}

function storeRecords(engine: Engine, scenario: string, format: number): void {
  const original = must((engine.pack as { scenarios?: readonly { id: string }[] }).scenarios?.[0]);
  const changes = { id: 'my-copy', version: 3, scenarios: [{ id: original.id, title: 'As printed in my copy' }] };
  const custom = engine.createEngine(overridePack(engine.pack, changes));
  const setup: Setup = { scenario, seed: 'fixture' };
  const after = (steps: number) => (match: Match) => match.step >= steps;
  const varied = (seed: string): Setup => ({
    ...randomSetup(engine, scenario, seed, createRandom(seed)),
    dice: 'seeded',
  });
  const opening = playedOn(createMatch(engine, setup), 'computer', after(40));
  const matches: Readonly<Record<string, Match>> = {
    opening,
    whole: playedOn(createMatch(engine, setup), 'computer', () => false),
    'random, with options': playedOn(createMatch(engine, varied('one')), 'random', after(800)),
    'computer, with options': playedOn(createMatch(engine, varied('two')), 'computer', after(800)),
    'manual dice': playedOn(createMatch(engine, { ...setup, dice: 'manual' }), 'computer', after(600)),
    'sealed picks': playedOn(createMatch(engine, varied('three')), 'random', ({ state }) => state.picks !== null),
    'from a save': playedOn(resumeMatch(engine, opening.state), 'computer', after(150)),
    conceded: opening.concede(must(opening.state.players[1])),
    'own pack and scenario': playedOn(
      createMatch(custom, { scenario: { ...original, id: 'my-battle' }, seed: 'fixture' }),
      'computer',
      after(150),
    ),
  };
  const records: Record<string, StoredRecord> = {};
  const saves: Record<string, Stored> = {};
  for (const [name, match] of Object.entries(matches)) {
    const pack = match.engine === custom ? { pack: custom.pack.id } : {};
    records[name] = { ...pack, text: match.export(), log: match.log(must(match.state.players[0])) };
    saves[name] = { ...pack, text: match.engine.saveGame(match.state) };
  }
  addToArchive(engine.game, format, { packs: { [custom.pack.id]: custom.pack }, records, saves });
}

for (const id of positionals) {
  const { engine, scenario } = await gameNamed(id).load();
  const { format } = JSON.parse(engine.saveGame(engine.createGame({ scenario, seed: 'format' })));
  if (values.records) storeRecords(engine, scenario, format);
  if (values.records) addToArchive(id, format, { hosted: await hostedGame(engine, scenario) });
  const saves = findSaves(curious(engine));
  if (Object.keys(saves).length > 0) addToArchive(id, format, { saves });
  console.log(`${id}: ${Object.keys(saves).length} new saves`);
}
