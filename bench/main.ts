// npm run bench [-- <game>...]. docs/performance.md has the method.
import { execFileSync } from 'node:child_process';
import { must } from 'age-of-sail/core/authoring';
import { GAMES, gameNamed } from '../cli/games.js';
import { trialsOf } from '../scripts/trials.js';
import { record } from './lines.js';
import { lateAgainstEarly, type Measure, matchHeap, stepsAgainstPeer, viewAgainstClone } from './measures.js';
import { sampleAgainstStep } from './positions.js';
import { recordAgainstParse } from './records.js';
import { stepAgainstRelease, wasReleased } from './release.js';
import { reloadAgainstJson } from './saves.js';

const STEPS = 20_000;

function print({ what, figure, target, isMet, detail }: Measure): void {
  console.log(
    `  ${what.padEnd(46)}${figure.padStart(9)}  ${`${isMet ? 'meets' : 'MISSES'} ${target}`.padEnd(19)}${detail}`,
  );
}

async function measure(id: string): Promise<void> {
  const { engine, testing } = await gameNamed(id).load();
  const { largest: setup, measure: ownMeasure } = trialsOf(id);
  console.log(`${engine.title}, ${setup.scenario}`);
  // First, so that V8 has seen the same work of both engines.
  if (wasReleased(id)) print(await stepAgainstRelease(engine, setup, STEPS));
  const random = record(engine, setup, 'random', STEPS);
  print(stepsAgainstPeer(engine, random, 'random', 5));
  const computer = record(engine, setup, 'computer', STEPS);
  print(stepsAgainstPeer(engine, computer, 'computer', 8));
  print(reloadAgainstJson(engine, computer));
  print(viewAgainstClone(engine, random));
  lateAgainstEarly(engine, random).forEach(print);
  print(sampleAgainstStep(engine, (await testing()).positions(), random));
  print(matchHeap(engine, random));
  recordAgainstParse(engine, setup).forEach(print);
  if (ownMeasure) print(await ownMeasure(engine));
}

const named = process.argv.slice(2);
if (named.length === 1) await measure(must(named[0]));
else {
  // Each game gets a process of its own, as it has in a program that imports one game.
  for (const id of named.length > 0 ? named : Object.keys(GAMES)) {
    execFileSync(process.execPath, [...process.execArgv, must(process.argv[1]), id], { stdio: 'inherit' });
  }
}
