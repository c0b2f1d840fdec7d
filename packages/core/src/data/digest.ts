import { sha256 } from '@noble/hashes/sha2';
import utf8 from '@protobufjs/utf8';
import Murmur from 'imurmurhash';

/** The SHA-256 of a text. It is encoded here because noble would use `TextEncoder`, which jsdom lacks. */
export function sha256Of(text: string): Uint8Array {
  const bytes = new Uint8Array(utf8.length(text));
  utf8.write(text, bytes, 0);
  return sha256(bytes);
}

function feed(hash: ReturnType<typeof Murmur>, value: unknown): void {
  if (typeof value === 'string') hash.hash(`"${value}\n`);
  else if (typeof value !== 'object' || value === null) hash.hash(`${value},`);
  else if (Array.isArray(value)) {
    hash.hash('[');
    for (const item of value) feed(hash, item);
    hash.hash(']');
  } else {
    hash.hash('{');
    for (const key of Object.keys(value).sort()) {
      const field = (value as Record<string, unknown>)[key];
      if (field !== undefined) feed(hash.hash(key), field);
    }
    hash.hash('}');
  }
}

/** A short fingerprint of JSON data, whatever the order of its keys. It shows a change; it does not stop a forger. */
export function digestOf(data: unknown): string {
  const hash = new Murmur();
  feed(hash, data);
  return hash.result().toString(16).padStart(8, '0');
}
