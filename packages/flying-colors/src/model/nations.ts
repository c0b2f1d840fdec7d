// The nations that the rules name (3.7.7 step 7d, 3.7.10). Any other fights with no national modifier.
import { quoted } from '@age-of-sail/core/authoring';

/** What else people call each of them. */
const OTHER_NAMES: ReadonlyMap<string, RegExp> = new Map([
  ['british', /^(great ?)?brit|^engl(and|ish)$|^(uk|gb|gbr|rn|united kingdom|royal navy)$/],
  ['french', /^(fr|fra|france|fran[cç]aise?)$/],
  ['spanish', /^(es|esp|spain|spaniards?|espa[nñ](a|ol))$/],
  ['dutch', /^(nl|holland|(the )?netherlands|batavian?)$/],
  ['american', /^(us|usa|usn|america|united states)$/],
]);

const plain = (nation: string): string => nation.trim().toLowerCase();

/** Whether two ids name one nation. Letter case does not matter. */
export const isSameNation = (a: string, b: string): boolean => a === b || plain(a) === plain(b);

/** Whether one letter added, dropped, changed or swapped with the next makes one word of the other. */
function isSlipFor(a: string, b: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [x, y] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  return (x.length <= 1 && y.length <= 1) || (x.length === 2 && y === `${x[1]}${x[0]}`);
}

/** What is wrong with an id that is plainly meant for one of those nations, and would lose her its rules. */
export function misnaming(nation: string): string | null {
  const name = plain(nation).replace(/[-_]/g, ' ');
  if (OTHER_NAMES.has(plain(nation))) return null;
  for (const [id, others] of OTHER_NAMES) {
    if (others.test(name) || isSlipFor(name, id)) {
      return `names the nation ${quoted(nation)}, which has no national rules: write ${quoted(id)}`;
    }
  }
  return null;
}

/** Those of some nations that neither the rules nor `others` name, each once, as it is first spelt. */
export function unknownNations(nations: readonly string[], others: readonly string[]): string[] {
  const seen = new Set([...OTHER_NAMES.keys(), ...others].map(plain));
  const unknown: string[] = [];
  for (const nation of nations) {
    if (!seen.has(plain(nation))) unknown.push(nation);
    seen.add(plain(nation));
  }
  return unknown;
}
