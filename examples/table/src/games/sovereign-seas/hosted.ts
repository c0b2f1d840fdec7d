import { engine, type SovereignSeas } from 'age-of-sail/sovereign-seas';
import type { HostedGame } from '../../host/rules.js';

/** Sovereign of the Seas, for the host. */
export const hosted: HostedGame<SovereignSeas> = {
  engine,
  hasSecrets: ({ options }) => !options.openPlay,
  risky: ['attackPort', 'joinBattle'],
  result({ events }) {
    for (const event of events) {
      if (event.type === 'portAttacked') return event.captured ? 'the port falls' : 'the port holds';
      if (event.type === 'joinRolled') return event.joined ? 'it joins the battle' : 'it fails to join';
    }
    return null;
  },
};
