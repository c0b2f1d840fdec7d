import { defineRule, named, textSchema } from '@age-of-sail/core/authoring';
import { blockKindSchema, nationSchema } from '../../model/terms.js';
import type { Game, RollLabel } from '../builders.js';

const parts = defineRule({
  sections: ['2.3', '2.5'],
  refusals: {
    /** You have no such block in play. */
    UNKNOWN_BLOCK: { rule: '7.0' },
    /** You have no such ship there. */
    UNKNOWN_SHIP: { rule: '2.5' },
    /** You have no such admiral there. */
    UNKNOWN_ADMIRAL: { rule: '8.0' },
  },
  messages: {
    /** The name of a ship that shares it with one of another navy. */
    namesake: {
      /** The name on her counter. */
      name: textSchema,
      /** Her navy. */
      nation: nationSchema,
    },
    /** A block as a sentence names it. */
    block: {
      /** The block, which reads as its label. */
      title: named('blockTitle'),
      /** What it stands for. */
      kind: blockKindSchema,
    },
  },
});

/** Notes that what happens next depends on both sides' secrets, so that neither can undo it. */
export function readBothSecrets(game: Game): void {
  game.readSecret('british');
  game.readSecret('allied');
}

/** Draws some pieces at random, none twice. If that is all of them, nothing need be drawn. */
export function drawSome(game: Game, label: RollLabel, pieces: readonly string[], count: number): string[] {
  const cup = [...pieces];
  if (count >= cup.length) return cup;
  return Array.from({ length: count }, () => cup.splice(cup.indexOf(game.draw(label, cup)), 1)).flat();
}

/** The same from a cup whose size is secret. With manual dice `'chance'` is asked `count` times, whatever it holds. */
export function drawUnseen(game: Game, label: RollLabel, pieces: readonly string[], count: number): string[] {
  if (count >= pieces.length) game.drawBlanks(label, count);
  return drawSome(game, label, pieces, count);
}

/** Blocks, fleets and ports are hidden. So no refusal is worded from the state, and none can give a secret away. */
export const secrecy = parts.with();
