import { engine, type SovereignSeas, searchOdds } from 'age-of-sail/sovereign-seas';
import { sheets } from '../../../../../packages/sovereign-seas/tooling/sheets.js';
import type { HostedGame } from '../../host/rules.js';

/** The enemy's ships and senior leader are hidden, so a search's odds are given for several guesses at their sum. */
const GUESSES = [1, 3, 6, 10, 15];

/** Sovereign of the Seas, for the host. */
export const hosted: HostedGame<SovereignSeas> = {
  engine,
  sheets,
  hasSecrets: ({ options }) => !options.openPlay,
  sideOf: ({ seats }, seat) => (seats.england === seat ? 'england' : 'europe'),
  risky: ['attackPort', 'joinBattle', 'search'],
  estimate(view, action, pack) {
    if (action.type !== 'search') return null;
    const chances = GUESSES.flatMap((guess) => {
      const odds = searchOdds(view, guess, pack);
      return odds ? { value: `a battle, if his strength is ${guess}`, probability: odds[action.choice] } : [];
    });
    const other = action.choice === 'fight' ? 'avoids you' : 'seeks a fight';
    return {
      workings: [],
      chances,
      note: `If he ${other}. His strength is his ships plus his senior leader's rating.`,
    };
  },
  result({ events }) {
    for (const event of events) {
      if (event.type === 'portAttacked') return event.captured ? 'the port falls' : 'the port holds';
      if (event.type === 'joinRolled') return event.joined ? 'it joins the battle' : 'it fails to join';
    }
    return null;
  },
};
