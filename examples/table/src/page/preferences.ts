import { useLocalStorage } from '@mantine/hooks';
import { useEffect } from 'react';
import { DEFAULT_PREFERENCES, PACES, type Preferences } from '../host/protocol.js';
import { host } from './host.js';

/** The player's preferences, which the browser remembers and the host obeys. Damaged ones give the defaults. */
export function usePreferences(): readonly [Preferences, (preferences: Preferences) => void] {
  const [stored, store] = useLocalStorage<Preferences | null>({
    key: 'age-of-sail-preferences',
    defaultValue: DEFAULT_PREFERENCES,
    getInitialValueInEffect: false,
  });
  const pace = stored && Object.hasOwn(PACES, stored.pace) ? stored.pace : DEFAULT_PREFERENCES.pace;
  const autoSkip = stored?.autoSkip !== false;
  useEffect(() => {
    void host.prefer({ pace, autoSkip });
  }, [pace, autoSkip]);
  return [{ pace, autoSkip }, store];
}
