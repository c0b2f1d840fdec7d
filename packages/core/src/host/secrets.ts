import { bytesToHex } from '@noble/hashes/utils';

/** Web Crypto, which Node 20 and every browser have. */
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

/** 128 bits that nobody can guess, as hexadecimal. */
export const newSecret = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
