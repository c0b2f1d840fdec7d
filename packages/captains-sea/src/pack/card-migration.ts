// A pack of 0.1.0 gave a card one `effect`, whose `op` also said when it was played.
import type { Stored } from '@age-of-sail/core/authoring';

const isStored = (value: unknown): value is Stored => typeof value === 'object' && value !== null;
const listOfOne = (value: unknown): readonly string[] => (typeof value === 'string' ? [value] : []);

/** A file of changes may give just some fields of `effect`. The rest are those of the default card that it was laid over. */
function effectUnder({ effects, roll, on, needs, type }: Stored): Stored {
  const [{ op, by, hits, track, dice } = {}] = Array.isArray(effects) ? effects.filter(isStored) : [];
  const condition = type === 'playNow' && Array.isArray(needs) ? needs[0] : undefined;
  return {
    op: op === 'moveMarker' ? 'raiseMorale' : op,
    by: by ?? hits,
    track,
    dice,
    roll,
    who: on ?? 'self',
    if: condition,
  };
}

function partsOf({ op, by, track, dice, roll, who, if: condition }: Stored, needs: readonly unknown[]): Stored {
  const whose = { on: who === 'self' ? undefined : who };
  if (op === 'modify') return { moment: 'beforeRoll', roll, ...whose, needs, effects: [{ op, by }] };
  if (op === 'cancelStrike') return { moment: 'strike', needs, effects: [{ op }] };
  if (op === 'raiseMorale')
    return {
      moment: 'housekeeping',
      needs: ['shaken', ...needs],
      effects: [{ op: 'moveMarker', marker: 'morale', by }],
    };
  if (op === 'hit') return { ...whose, needs: listOfOne(condition), effects: [{ op, track, hits: by }] };
  if (op === 'moraleCheck') return { ...whose, needs: listOfOne(condition), effects: [{ op, dice }] };
  return { effects: [op === 'shiftWind' ? { op, by } : { op }] };
}

/** A card of 0.1.0 as a list of effects. Any other is left as it is. */
export function withEffects(card: unknown): unknown {
  if (!isStored(card) || !(isStored(card.effect) || typeof card.needs === 'string')) return card;
  const { effect, effects: _effects, moment, roll: _roll, on: _on, needs, ...printed } = card;
  if (!isStored(effect)) return { ...card, needs: moment === 'housekeeping' ? ['shaken', needs] : [needs] };
  const gauge = Array.isArray(needs) ? needs.filter((it) => it === 'weatherGauge') : listOfOne(needs);
  const parts = Object.entries(partsOf({ ...effectUnder(card), ...effect }, gauge));
  const isGiven = (value: unknown): boolean => value !== undefined && !(Array.isArray(value) && value.length === 0);
  return { ...printed, ...Object.fromEntries(parts.filter(([, value]) => isGiven(value))) };
}
