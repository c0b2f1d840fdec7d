// Copy-on-write. A step copies each object on the way to what it changes, once, and shares all the rest.

type Node = Record<PropertyKey, unknown>;

/** Makes a shallow copy. */
export type Copier = (node: Node) => Node;

// The copies that the running step has made, and so may change in place. Steps never nest, so one list serves.
const copies: object[] = [];

function owned(node: Node, copyNode?: Copier): Node {
  if (copies.includes(node)) return node;
  const copy = Array.isArray(node) ? (node.slice() as unknown as Node) : (copyNode?.(node) ?? { ...node });
  copies.push(copy);
  return copy;
}

/** The root itself if this step has copied it already, or else a copy that it may change. */
export function ownedRoot<Root extends object>(root: Root, copyRoot?: (root: Root) => Root): Root {
  if (copies[0] === root) return root;
  const copy = copyRoot ? copyRoot(root) : { ...root };
  copies.push(copy);
  return copy;
}

/** The same for a list. */
export function ownedList<Item>(list: readonly Item[]): Item[] {
  if (copies.includes(list)) return list as Item[];
  const copy = list.slice();
  copies.push(copy);
  return copy;
}

/** The child of an owned object, replaced by a copy unless this step has copied it already. */
export function ownedChild(parent: object, key: PropertyKey, copyChild?: Copier): object {
  const child = (parent as Node)[key];
  if (typeof child !== 'object' || child === null) throw new Error(`The state has nothing to edit at ${String(key)}.`);
  const copy = owned(child as Node, copyChild);
  (parent as Node)[key] = copy;
  return copy;
}

/** Ends the step: from now on its copies are as immutable as the rest. */
export function sealCopies(): void {
  while (copies.length > 0) copies.pop();
}

/** As `sealCopies`, but the next step may go on changing what every step does: the root, always the first copy, and its agenda. */
export function sealCopiesButRoot(agenda: object): void {
  const isOwned = copies.includes(agenda);
  while (copies.length > 1) copies.pop();
  if (isOwned) copies.push(agenda);
}

/**
 * Remembers what is derived from an immutable object, such as a pack or one part of a state, for as long as that
 * object lives. Further arguments are passed on but are no part of the key, so the result must not vary with them.
 * An object that the running step is still editing is never remembered.
 */
export function memo<Key extends object, Rest extends readonly unknown[], Value>(
  derive: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const remembered = new WeakMap<Key, Value>();
  // Most calls repeat the last one, which is quicker to compare than to look up.
  let lastKey: Key | undefined;
  let lastValue: Value | undefined;
  return (key, ...rest) => {
    if (key === lastKey) return lastValue as Value;
    const known = remembered.get(key);
    if (known !== undefined) {
      lastKey = key;
      lastValue = known;
      return known;
    }
    const value = derive(key, ...rest);
    if (!copies.includes(key)) remembered.set(key, value);
    return value;
  };
}
