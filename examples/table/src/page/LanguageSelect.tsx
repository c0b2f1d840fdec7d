import { NativeSelect } from '@mantine/core';
import type { Preferences } from '../host/protocol.js';
import { LANGUAGES, type Language } from '../words/language.js';
import { say } from './words.js';

/** The player's preferences, and the way to change them. */
export interface Preferring {
  readonly preferences: Preferences;
  readonly onPrefer: (preferences: Preferences) => void;
}

/** The choice of language. */
export const LanguageSelect = ({ preferences, onPrefer, size }: Preferring & { readonly size: 'xs' | 'sm' }) => (
  <NativeSelect
    size={size}
    aria-label={say('language')}
    value={preferences.language}
    onChange={({ target }) => onPrefer({ ...preferences, language: target.value as Language })}
    data={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))}
  />
);
