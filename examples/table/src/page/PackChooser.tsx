import { Button, FileButton, Group, Text } from '@mantine/core';
import { useRef, useState } from 'react';
import type { GameId } from '../games/catalogue.js';
import type { OwnPack } from '../host/packs.js';
import { host } from './host.js';
import { say } from './words.js';

const MOST_IGNORED = 5;

interface Props {
  readonly game: GameId;
  readonly chosen: OwnPack | null;
  readonly onChoose: (pack: OwnPack | null) => void;
  readonly report: (failure: string) => (error: Error) => void;
}

/** The components of a new game: the library's, or a pack from the user's own files. */
export function PackChooser({ game, chosen, onChoose, report }: Props) {
  const reset = useRef<() => void>(null);
  const [isReading, setReading] = useState(false);
  const ignored = chosen?.ignored ?? [];
  const open = (files: File[]): void => {
    reset.current?.();
    if (files.length === 0) return;
    setReading(true);
    void host
      .openPack(game, files)
      .then(onChoose, report(say('packFailed')))
      .then(() => setReading(false));
  };
  return (
    <Group gap="xs" wrap="nowrap">
      <Text flex={1} size="sm">
        {chosen ? say('ownPack', { id: chosen.pack.id, parts: chosen.reconstructed }) : say('defaultPack')}
        {ignored.length > 0 &&
          say('notRead', { list: ignored.slice(0, MOST_IGNORED).join('; '), hasMore: ignored.length > MOST_IGNORED })}
      </Text>
      {chosen && (
        <Button variant="default" onClick={() => onChoose(null)}>
          {say('useDefault')}
        </Button>
      )}
      <FileButton multiple onChange={open} resetRef={reset} accept=".json,.xlsx,.csv,.tsv">
        {(props) => (
          <Button variant="default" loading={isReading} {...props}>
            {say('loadPack')}
          </Button>
        )}
      </FileButton>
    </Group>
  );
}
