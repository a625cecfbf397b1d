import { Search } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { Form } from "react-router";
import { IconButton } from "../../ui/button.tsx";
import { SearchBox } from "../../ui/list-controls.tsx";

const Palette = lazy(async () => ({ default: (await import("./palette.tsx")).Palette }));

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** The top bar's way into the palette. Its box takes whatever is typed while the palette's code loads. */
export function SearchLauncher() {
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [opened, setOpened] = useState<{ from: Element | null }>();

  function open(): void {
    setOpened(opened ?? { from: document.activeElement });
  }

  function close(): void {
    setOpened(undefined);
    setText("");
  }

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
      if (key?.toLowerCase() !== "k" || !(ctrlKey || metaKey) || altKey || shiftKey) return;
      event.preventDefault();
      if (repeat) return;
      if (opened) return close();
      open();
      box.current?.focus();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });

  return (
    <>
      <Form role="search" action="/dashboard/search" onSubmit={close} className="relative ml-auto max-md:hidden">
        <SearchBox
          ref={box}
          name="q"
          label="Search the workspace"
          aria-keyshortcuts="Control+K Meta+K"
          autoComplete="off"
          className="w-72"
          value={text}
          onClick={open}
          onChange={({ target }) => {
            setText(target.value);
            open();
          }}
        />
        <kbd
          hidden={text !== ""}
          className="pointer-events-none absolute top-2 right-2 rounded border bg-paper px-1.5 font-sans text-xs leading-4.5 text-muted"
        >
          {IS_APPLE ? "⌘K" : "Ctrl K"}
        </kbd>
      </Form>
      <IconButton icon={Search} label="Search" className="-mr-2 ml-auto size-10 md:hidden" onClick={open} />
      <Suspense>{opened && <Palette text={text} onType={setText} onClose={close} opener={opened.from} />}</Suspense>
    </>
  );
}
