// A campaign whose battles are fought in Flying Colors. Their code is fetched only for a game that has the option.
import type { Campaign } from 'age-of-sail/battles';
import type { Match } from 'age-of-sail/core';
import { type HostedGame, loadRules } from './rules.js';

/** A campaign with its battle, if it has one now, and the game that battles are fought in. */
export interface Battles {
  readonly campaign: Campaign;
  readonly game: HostedGame;
}

/** What a match needs for its battles, if they are fought elsewhere. Its record may hold one that has been begun. */
export async function battlesFor(match: Match, record?: string): Promise<Battles | null> {
  if (!('battlesElsewhere' in match.state.options)) return null;
  const [{ campaignOf, importCampaign }, game] = await Promise.all([
    import('age-of-sail/battles'),
    loadRules('flying-colors'),
  ]);
  return { campaign: record === undefined ? campaignOf(match) : importCampaign(match.engine, record), game };
}
