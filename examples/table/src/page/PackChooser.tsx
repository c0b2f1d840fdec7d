import { Button, FileButton, Group, Text } from '@mantine/core';
import { countOf } from 'age-of-sail/core/authoring';
import { useRef, useState } from 'react';
import type { GameId } from '../games/catalogue.js';
import type { OwnPack } from '../host/packs.js';
import { host } from './host.js';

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
  const open = (files: File[]): void => {
    reset.current?.();
    if (files.length === 0) return;
    setReading(true);
    void host
      .openPack(game, files)
      .then(onChoose, report('The pack could not be opened.'))
      .then(() => setReading(false));
  };
  return (
    <Group gap="xs" wrap="nowrap">
      <Text flex={1} size="sm">
        {chosen
          ? `Pack: ${chosen.pack.id}, with ${countOf(chosen.reconstructed, 'part')} still reconstructed`
          : 'Pack: the default one'}
        {chosen && chosen.ignored.length > 0 && `. Not read: ${chosen.ignored.slice(0, MOST_IGNORED).join('; ')}`}
        {chosen && chosen.ignored.length > MOST_IGNORED && '; and more'}
      </Text>
      {chosen && (
        <Button variant="default" onClick={() => onChoose(null)}>
          Use the default
        </Button>
      )}
      <FileButton multiple onChange={open} resetRef={reset} accept=".json,.xlsx,.csv,.tsv">
        {(props) => (
          <Button variant="default" loading={isReading} {...props}>
            Load a pack
          </Button>
        )}
      </FileButton>
    </Group>
  );
}
