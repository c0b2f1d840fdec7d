import { Button, CopyButton, Group, Modal, Stack, TextInput } from '@mantine/core';
import type { Invitation, Snapshot } from '../host/protocol.js';
import { seatInWords } from './seats.js';
import { say } from './table-words.js';
import { say as sayOnPage } from './words.js';

interface Props {
  readonly snapshot: Snapshot;
  readonly invitations: readonly Invitation[];
  readonly onClose: () => void;
}

/** The links of a game, to be passed on or kept. */
export function Invitations({ snapshot, invitations, onClose }: Props) {
  const own = snapshot.view.player;
  const links = invitations.length > 0 ? invitations : [{ seat: own, url: location.href }];
  const labelOf = (seat: string | null): string => {
    if (seat === null) return say('forSpectators');
    return say(seat === own ? 'ownLink' : 'friendsLink', { seat: seatInWords(snapshot, seat) });
  };
  return (
    <Modal
      opened
      centered
      size="lg"
      className="links"
      title={say('linksTitle')}
      withCloseButton={false}
      onClose={onClose}
    >
      <Stack gap="xs">
        <p>{say('linksWarning')}</p>
        {links.map(({ seat, url }) => (
          <Group key={url} gap="xs" align="end" wrap="nowrap">
            <TextInput flex={1} readOnly label={labelOf(seat)} value={url} onFocus={({ target }) => target.select()} />
            <CopyButton value={url}>
              {({ copied, copy }) => (
                <Button variant="default" w={90} onClick={copy}>
                  {say(copied ? 'copied' : 'copy')}
                </Button>
              )}
            </CopyButton>
          </Group>
        ))}
        <Button ml="auto" mt="xs" data-autofocus onClick={onClose}>
          {sayOnPage('close')}
        </Button>
      </Stack>
    </Modal>
  );
}
