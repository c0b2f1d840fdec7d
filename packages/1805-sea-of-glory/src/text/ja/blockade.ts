import type { Catalogue } from '@age-of-sail/core';

/** The Japanese for blockades. */
export const blockade: Catalogue = {
  // Duty
  'refusal.BLOCKADE_DUTY': '港湾を見張る無傷の艦が足りなくなります。',

  // Masts
  'event.mastsCounted':
    '{place}のマストを数えた：{report}{hasOrdinary, select, true {。繋船状態は{ordinary}} other {}}。',
};
