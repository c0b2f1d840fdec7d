import { Button, type ButtonProps, FileButton } from '@mantine/core';
import { useRef } from 'react';

/** A button that asks for a JSON file, and can be given the same one twice. */
export function OpenButton({ onOpen, ...button }: ButtonProps & { readonly onOpen: (file: File | null) => void }) {
  const reset = useRef<() => void>(null);
  const open = (file: File | null): void => {
    onOpen(file);
    reset.current?.();
  };
  return (
    <FileButton onChange={open} resetRef={reset} accept=".json,application/json">
      {(props) => <Button {...button} {...props} />}
    </FileButton>
  );
}
