import { useLocalStorage } from '@mantine/hooks';
import { useEffect } from 'react';
import { DEFAULT_PREFERENCES, PACES, type Preferences } from '../host/protocol.js';
import { LANGUAGES } from '../words/language.js';
import { host } from './host.js';

/** The player's preferences, which the browser remembers and the host obeys. Damaged ones give the defaults. */
export function usePreferences(): readonly [Preferences, (preferences: Preferences) => void] {
  const [stored, store] = useLocalStorage<Preferences | null>({
    key: 'age-of-sail-preferences',
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  const pace = stored && Object.hasOwn(PACES, stored.pace) ? stored.pace : DEFAULT_PREFERENCES.pace;
  const autoSkip = stored?.autoSkip !== false;
  const usual = navigator.language.startsWith('ja') ? 'ja' : DEFAULT_PREFERENCES.language;
  const language = stored && Object.hasOwn(LANGUAGES, stored.language) ? stored.language : usual;
  useEffect(() => {
    void host.prefer({ pace, autoSkip, language });
  }, [pace, autoSkip, language]);
  return [{ pace, autoSkip, language }, store];
}
