import { sha256 } from '@noble/hashes/sha2';
import utf8 from '@protobufjs/utf8';
import Murmur from 'imurmurhash';

/** The SHA-256 of a text. It is encoded here because noble would use `TextEncoder`, which jsdom lacks. */
export function sha256Of(text: string): Uint8Array {
  const bytes = new Uint8Array(utf8.length(text));
  utf8.write(text, bytes, 0);
  return sha256(bytes);
}

const murmur = new Murmur();

// The library loses a text's last characters if they are far outside Latin, so three plain ones follow them.
const hashText = (text: string, seed: number): number => murmur.reset(seed).hash(text).hash('...').result() | 0;

function hashValue(value: unknown, seed: number): number {
  if (typeof value === 'string') return hashText(value, seed);
  if (typeof value !== 'object' || value === null) return hashText(String(value), ~seed);
  if (Array.isArray(value))
    return hashText(
      ']',
      value.reduce((hash, item) => hashValue(item, hash), hashText('[', seed)),
    );
  // The fields' hashes are added, so their order makes no difference and nothing need be sorted.
  let sum = seed;
  for (const key in value) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) sum = (sum + hashValue(field, hashText(key, seed))) | 0;
  }
  return hashText('}', sum);
}

/** A short fingerprint of JSON data, whatever the order of its keys. It shows a change; it does not stop a forger. */
export const digestOf = (data: unknown): string => (hashValue(data, 0) >>> 0).toString(16).padStart(8, '0');
