import { type CaptainsSea, engine, previewShot } from 'age-of-sail/captains-sea';
import { countOf } from 'age-of-sail/core/authoring';
import { sheets } from '../../../../../packages/captains-sea/tooling/sheets.js';
import type { HostedGame } from '../../host/rules.js';

/** Captain's Sea, for the host. */
export const hosted: HostedGame<CaptainsSea> = {
  engine,
  sheets,
  hasSecrets: () => true,
  sideOf: ({ sides }, seat) => sides.find(({ player }) => player === seat)?.name,
  risky: ['fire', 'fireChaser', 'grapple', 'disengage'],
  workings: (view, action) =>
    previewShot(view, action).flatMap((shot) => [
      {
        title: `${shot.dice}d6 of ${shot.shot} shot${shot.rake ? `, raking her ${shot.rake}` : ''}, hitting on ${shot.hitsOn}`,
        modifiers: shot.attackModifiers,
      },
      ...(shot.defenseDice > 0
        ? [
            { title: `${shot.defenseDice}d6 of defense`, modifiers: shot.defenseSources },
            { title: 'On each defense die', modifiers: shot.defenseModifiers },
          ].filter(({ modifiers }) => modifiers.length > 0)
        : []),
      ...(shot.damageModifiers.length > 0 ? [{ title: 'On the damage', modifiers: shot.damageModifiers }] : []),
    ]),
  result({ events }, action) {
    if (!('ship' in action)) return null;
    const own = events.filter((event) => 'ship' in event && event.ship === action.ship);
    if (action.type === 'grapple') return own.some(({ type }) => type === 'grappled') ? 'grappled' : 'she is not held';
    if (action.type === 'disengage') return own.some(({ type }) => type === 'disengaged') ? 'cut free' : 'still held';
    if (action.type === 'fireChaser') {
      const chase = own.find((event) => event.type === 'rolled' && event.purpose === 'chaser');
      return chase?.type === 'rolled'
        ? countOf(chase.rolls.filter(({ total }) => total >= (chase.needs ?? 0)).length, 'hit')
        : null;
    }
    const attacks = own.filter((event) => event.type === 'attackResolved');
    const hits = attacks.reduce((sum, { netHits }) => sum + netHits, 0);
    return attacks.length > 0 ? countOf(hits, 'net hit') : null;
  },
};
