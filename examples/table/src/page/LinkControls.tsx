import { Button, type ButtonProps } from '@mantine/core';
import { useState } from 'react';
import type { LinkState, Snapshot } from '../host/protocol.js';
import { Invitations } from './Invitations.js';
import { Orders } from './Orders.js';
import { say } from './table-words.js';

interface Props extends ButtonProps {
  readonly snapshot: Snapshot;
  readonly link: LinkState;
}

/** The header's buttons for a game by link. A game that has just been made opens with its links. */
export function LinkControls({ snapshot, link, ...button }: Props) {
  const [shown, show] = useState<'links' | 'orders' | null>(link.isNew ? 'links' : null);
  const { player, outcome } = snapshot.view;
  return (
    <>
      <Button {...button} disabled={player === null || outcome !== null} onClick={() => show('orders')}>
        {say('orders')}
      </Button>
      <Button {...button} onClick={() => show('links')}>
        {say('links')}
      </Button>
      {shown === 'orders' && <Orders snapshot={snapshot} link={link} onClose={() => show(null)} />}
      {shown === 'links' && (
        <Invitations snapshot={snapshot} invitations={link.invitations} onClose={() => show(null)} />
      )}
    </>
  );
}
