import { Button, Group, Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { say } from './words.js';

interface Props {
  readonly title: string;
  /** The words on the button that goes ahead. */
  readonly deed: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Asks before something that cannot be taken back. The keyboard starts on Cancel. */
export function Confirmation({ title, deed, onConfirm, onClose, children }: Props) {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Modal opened centered className="confirmation" withCloseButton={false} title={title} onClose={onClose}>
      <p>{children}</p>
      <Group justify="end" mt="md" gap="xs">
        <Button variant="default" data-autofocus onClick={onClose}>
          {say('cancel')}
        </Button>
        <Button color="red.9" onClick={confirm}>
          {deed}
        </Button>
      </Group>
    </Modal>
  );
}
