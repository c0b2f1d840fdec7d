// What changed from one format of saves to the next.
import type { Migration, Stored } from '@age-of-sail/core/authoring';
import { defaultPack } from './pack/index.js';

const listIn = (stored: Stored, field: string): readonly Stored[] => stored[field] as readonly Stored[];
const shipsInAction = (state: Stored): Stored[] => listIn(state, 'ships').filter(({ fate }) => fate === null);

/** A card's modifier had its title as its reason. */
function withCardIds(planned: Stored): Stored {
  const played = defaultPack.bridgeDeck.cards.filter(({ id }) =>
    listIn(planned, 'cards').some(({ card }) => card === id),
  );
  const modifiers = listIn(planned, 'modifiers').map((old) => {
    const card = played.find(({ title }) => title === old.reason)?.id;
    return card ? { id: 'modifier.card', value: old.value, params: { card } } : old;
  });
  return { ...planned, modifiers };
}

/** Every discard went the usual way, which on the damage roll took the odd die first to lower and last to raise. */
function withDiscards(planned: Stored, roll: unknown): Stored {
  const { bonuses, bonusValue } = planned;
  const hasOddDie = roll === 'damage' && (bonusValue === -1 ? bonuses !== 0 : bonuses === 3);
  return { ...planned, contrary: 0, oddDie: hasOddDie ? bonusValue : 0 };
}

/** A check for fire whose real dice were being rolled goes on as a roll that is past its cards. */
function checkForFire(frame: Stored, state: Stored): Stored {
  if (frame.step !== 'checkForFire' || frame !== listIn(state, 'agenda').at(-1)) return frame;
  const { target, fireDice } = listIn(state, 'attacks')[frame.attack as number] as Stored;
  const planned = { ship: target, dice: fireDice, modifiers: [], needs: 2, bonuses: 0, bonusValue: 1, cards: [] };
  const roll = 'fireAboard';
  return { kind: 'roll', roll, throws: [withDiscards(planned, roll)], asking: [], attack: null, track: null };
}

/** A square held one enemy at most. */
function withEnemy(frame: Stored, state: Stored): Stored {
  const ships = shipsInAction(state);
  const mover = ships.find(({ id }) => id === frame.ship);
  return {
    ...frame,
    enemy: ships.find(({ side, x, y }) => side !== mover?.side && x === mover?.x && y === mover?.y)?.id,
  };
}

/** From format 1. */
export const toFormat2: Migration = {
  frames: {
    roll: (frame) => ({
      ...frame,
      throws: listIn(frame, 'throws').map((it) => withDiscards(withCardIds(it), frame.roll)),
    }),
    attack: checkForFire,
    passingSide: withEnemy,
    // The cycle ended by itself once every ship was grappled; now the frame says so.
    impulse: (frame, state) =>
      shipsInAction(state).every(({ grapple }) => grapple === 'grappled') ? { ...frame, after: 12 } : frame,
    phase: (frame, state) => (state.melee ? { ...frame, phase: 'housekeeping' } : frame),
  },
  addedFields: { moved: ['from'], turned: ['from'], fired: ['firepower'], attackResolved: ['adjustments'] },
  state: (state) => ({ ...state, ships: listIn(state, 'ships').map((ship) => ({ ...ship, alsoClose: [] })) }),
};
