// A server's memory after the same work, spread over few stored games or many.
import { join } from 'node:path';
import { must } from 'age-of-sail/core/authoring';
import type { Invitation } from '../../server/links.js';
import { ask } from '../../test/host/http.js';
import { scratchFolder } from '../scratch.js';
import { COMMAND, kill, probed, UNLIMITED, type Usage, usageOf } from './probe.js';

const VISITS = 10_000;
const DUEL = { game: 'captains-sea', scenario: 'chesapeake-v-shannon' };

/** For each count, a new server on that many games is visited in turn: a look, and a pick or its undo. */
export async function memoryWith(counts: readonly number[]): Promise<readonly (Usage & { games: number })[]> {
  const flags = ['--port', '0', '--database', join(scratchFolder(), 'games.db'), ...UNLIMITED];
  const games: Invitation[] = [];
  const usages = [];
  for (const count of counts) {
    const maker = await probed(COMMAND, ...flags);
    while (games.length < count) games.push((await ask<Invitation>(maker.url, 'POST', '/api/games', '', DUEL)).body);
    await kill(maker);
    const server = await probed(COMMAND, ...flags);
    for (let visit = 0; visit < VISITS; visit++) {
      const { id, seats } = must(games[visit % count]);
      const { token } = must(seats.british);
      const { version, legal, canUndo } = (await ask(server.url, 'GET', `/api/games/${id}`, token)).body;
      const guard = { requestId: `${count} ${visit}`, version };
      const [what, request] = canUndo ? ['undo', guard] : ['actions', { ...guard, actions: [legal[0]] }];
      const { status } = await ask(server.url, 'POST', `/api/games/${id}/${what}`, token, request);
      if (status !== 200) throw new Error(`A visit got status ${status}.`);
    }
    usages.push({ games: count, ...(await usageOf(server, true)) });
    await kill(server);
  }
  return usages;
}
