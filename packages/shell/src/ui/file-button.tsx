import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface FileButtonProps {
  readonly accept: string;
  readonly multiple?: boolean;
  readonly children: ComponentChildren;
  /** Called with at least one file. */
  onFiles(files: readonly File[]): void;
}

/** Lets the player pick files from their device. */
export function FileButton({ accept, multiple, children, onFiles }: FileButtonProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        {...{ accept, multiple }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // Otherwise the same file could not be picked twice.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
