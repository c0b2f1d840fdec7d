import type { RollKind } from '../model/terms.js';
import type { HoldCard, PlayNowCard } from './card-schema.js';
import type { Pack } from './schema.js';

const idOf = (title: string) =>
  title
    .toLowerCase()
    .replace(/[^a-z ]/g, '')
    .replaceAll(' ', '-');

type Rules<Card> = Omit<Card, 'id' | 'title' | 'text' | 'copies' | 'type'>;

const hold = (title: string, copies: number, text: string, rules: Rules<HoldCard>): HoldCard => ({
  id: idOf(title),
  title,
  text,
  copies,
  type: 'hold',
  ...rules,
});

const playNow = (title: string, copies: number, text: string, rules: Rules<PlayNowCard>): PlayNowCard => ({
  id: idOf(title),
  title,
  text,
  copies,
  type: 'playNow',
  ...rules,
});

const own = (roll: RollKind, by: number): Rules<HoldCard> => ({
  moment: 'beforeRoll',
  roll,
  effects: [{ op: 'modify', by }],
});
const enemy = (roll: RollKind, by: number): Rules<HoldCard> => ({ ...own(roll, by), on: 'enemy' });

/** The bridge deck: 32 Hold cards and 8 Play Now cards. */
// biome-ignore format: a table, one card to a line
export const bridgeDeck: Pack['bridgeDeck'] = {
  source: { kind: 'reconstructed', note: 'Every title and effect is invented, to cover each use of a card that the rules mention.' },
  cards: [
    hold('Seize the Moment', 3, 'Before the initiative roll: +2 to your die.', own('initiative', 2)),
    hold('Wet the Sails', 3, 'Before the hull bonus roll: +2 to your die.', own('hullBonus', 2)),
    { ...hold('Steal Her Wind', 2, 'Before the hull bonus roll, from to windward: -2 to her die.', enemy('hullBonus', -2)), needs: ['weatherGauge'] },
    hold('As You Bear', 3, 'Before your attack roll: +1 to every die.', own('attack', 1)),
    hold('Damp Powder', 2, 'Before her attack roll: -1 to every die.', enemy('attack', -1)),
    hold('Stout Timbers', 2, 'Before your defense roll: +1 to every die.', own('defense', 1)),
    hold('Found the Range', 2, 'Before her defense roll: -1 to every die.', enemy('defense', -1)),
    hold('Smart Helm', 2, 'Before your tack roll: +3.', own('tack', 3)),
    hold('Preventer Stays', 2, 'Before your roll for a bonus move: +3.', own('strain', 3)),
    hold("Carpenter's Mates", 2, 'Before your repair roll on one track: +2 to every die.', own('repair', 2)),
    hold('Grapnels Away', 2, 'Before your grappling roll: +2.', own('grapple', 2)),
    hold('Marines Aloft', 2, 'Before a round of melee: +1 to each of your dice.', own('melee', 1)),
    hold('Three Cheers', 2, 'At the start of housekeeping: raise your morale one level.', { moment: 'housekeeping', needs: ['shaken'], effects: [{ op: 'moveMarker', marker: 'morale', by: 1 }] }),
    hold('Do You Strike?', 2, 'Before her strike check: -1 to every die.', enemy('strike', -1)),
    hold('Nail the Colours', 1, 'After a failed strike check: your ship fights on.', { moment: 'strike', effects: [{ op: 'cancelStrike' }] }),
    playNow('Wind Veers', 2, 'The wind shifts one point clockwise.', { effects: [{ op: 'shiftWind', by: 1 }] }),
    playNow('Wind Backs', 2, 'The wind shifts one point anticlockwise.', { effects: [{ op: 'shiftWind', by: -1 }] }),
    playNow('Squall', 1, 'Each ship at medium sail takes a rigging hit.', { on: 'both', needs: ['mediumSail'], effects: [{ op: 'hit', track: 'rigging', hits: 1 }] }),
    playNow('Fresh Gust', 1, 'All smoke blows away.', { effects: [{ op: 'clearSmoke' }] }),
    playNow('Gun Bursts', 1, 'If your ship fired this turn, she takes a crew hit.', { needs: ['firedThisTurn'], effects: [{ op: 'hit', track: 'crew', hits: 1 }] }),
    playNow('Officer Falls', 1, 'Each ship hit this turn checks morale with one die.', { on: 'both', needs: ['hitThisTurn'], effects: [{ op: 'moraleCheck', dice: 1 }] }),
  ],
};
