import { engine, previewSearch, type SeaOfGlory } from 'age-of-sail/1805-sea-of-glory';
import { sheets } from '../../../../../packages/1805-sea-of-glory/tooling/sheets.js';
import type { HostedGame } from '../../host/rules.js';

/** 1805: Sea of Glory, for the host. */
export const hosted: HostedGame<SeaOfGlory> = {
  engine,
  sheets,
  hasSecrets: () => true,
  risky: ['raid', 'invade', 'cross', 'negotiate', 'search'],
  workings(view, action, pack) {
    const search = action.type === 'search' ? previewSearch(view, action.block, pack) : null;
    return search ? [{ title: `2d6 must show ${search.needs} or more`, modifiers: search.modifiers }] : [];
  },
  result({ events }) {
    const attempt = events.find((event) => 'success' in event);
    return attempt ? (attempt.success ? 'success' : 'failure') : null;
  },
};
