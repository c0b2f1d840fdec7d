// npm run transcripts: rewrites each transcript under today's rules. Its actions are kept for as long as they are legal,
// and the computer finishes the game. A new transcript starts as a file with only a set-up, as one line of JSON.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { autoplay, type BaseAction } from 'age-of-sail/core';
import { gameNamed } from '../cli/games.js';
import { readTranscript, TRANSCRIPTS, writeTranscript } from './transcripts.js';

for (const name of readdirSync(TRANSCRIPTS)) {
  const { engine } = await gameNamed(name.split('.')[0]).load();
  const file = `${TRANSCRIPTS}/${name}`;
  const { setup, actions: fixed } = readTranscript(readFileSync(file, 'utf8'));
  const actions: BaseAction[] = [];
  let state = engine.createGame(setup);
  for (const action of fixed) {
    if (engine.checkAction(state, action)) break;
    state = engine.applyAction(state, action);
    actions.push(action);
  }
  console.log(`${name}: kept ${actions.length} of ${fixed.length} actions`);
  for (const { action } of autoplay(engine, state, { players: 'computer' })) actions.push(action);
  writeFileSync(file, writeTranscript(engine, setup, actions));
}
