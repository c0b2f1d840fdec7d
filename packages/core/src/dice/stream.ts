// A game's dice: ChaCha20's stream under the hash of the seed, so that no run of rolls says anything about the next.
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { stream } from '@stablelib/chacha';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { sha256Of } from '../data/digest.js';
import type { SeededDice } from '../engine.js';

const WORDS_IN_BLOCK = 16;
const WORDS_IN_CHUNK = 4 * WORDS_IN_BLOCK;
/** The cipher takes the number of the first block in this many bytes, followed by a nonce of twelve zeros. */
const COUNTER_BYTES = 4;

/** The dice of a new game. */
export const diceFromSeed = (seed: string): SeededDice => ({
  mode: 'seeded',
  key: bytesToHex(sha256Of(seed)),
  drawn: 0,
});

// Setting the cipher up costs more than a step, so the last stretch of the stream is kept for the rolls that follow.
let chunk: { readonly key: string; readonly first: number; readonly words: DataView } | undefined;

function wordAt(key: string, index: number): number {
  const first = index - (index % WORDS_IN_CHUNK);
  if (chunk?.key !== key || chunk.first !== first) {
    const start = new Uint8Array(COUNTER_BYTES + 12);
    new DataView(start.buffer).setUint32(0, first / WORDS_IN_BLOCK, true);
    const bytes = stream(hexToBytes(key), start, new Uint8Array(4 * WORDS_IN_CHUNK), COUNTER_BYTES);
    chunk = { key, first, words: new DataView(bytes.buffer) };
  }
  return chunk.words.getInt32(4 * (index - first), true);
}

/** The stream from some point on, as a generator for pure-rand's distributions. */
export class KeyedStream implements RandomGenerator {
  private readonly key: string;
  private drawn: number;

  constructor({ key, drawn }: SeededDice) {
    this.key = key;
    this.drawn = drawn;
  }

  next(): number {
    const word = wordAt(this.key, this.drawn);
    this.drawn = (this.drawn + 1) >>> 0;
    return word;
  }

  clone(): KeyedStream {
    return new KeyedStream(this.save());
  }

  getState(): readonly number[] {
    return [...hexToBytes(this.key), this.drawn];
  }

  /** The dice as a state keeps them. */
  save(): SeededDice {
    return { mode: 'seeded', key: this.key, drawn: this.drawn };
  }
}
