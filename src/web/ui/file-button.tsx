import { type ComponentProps, useRef } from "react";
import { Button } from "./button.tsx";

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** What the file is, such as "Logo". */
  noun: string;
  accept: string;
  onFile(file: File): void;
}

export function FileButton({ noun, accept, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button writes {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        aria-label={noun}
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // Or choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
