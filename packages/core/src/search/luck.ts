import { createRandom, type Random } from '../dice/random.js';
import { type ChanceSource, resultsOf } from '../dice/rolls.js';

const SEEDS = 2 ** 30;

/** Dice with a stream for each kind of roll, so that more rolls of one kind leave the others as they would have been. */
export function diceByLabel(random: Random): ChanceSource {
  const seed = random.below(SEEDS);
  const streams = new Map<string, Random>();
  return (chance) => {
    const { id } = chance.label;
    const stream = streams.get(id) ?? createRandom(`${seed}/${id}`);
    streams.set(id, stream);
    return Math.floor(stream.fraction() * resultsOf(chance).length);
  };
}
