import { useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { ArrowRight, LoaderCircle, Search, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type KeyboardEvent, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { LIMITS } from "../../../model/limits.ts";
import type { SearchGroup } from "../../../model/search.ts";
import { IconButton } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Hit, KINDS, NoHits } from "./hit.tsx";
import { searchPath, searchResultsQuery } from "./queries.ts";
import { useSettled } from "./use-settled.ts";

const HITS_OF_EACH_KIND = 4;
const ITEM =
  "cursor-pointer rounded-md px-3 py-2 data-[selected=true]:bg-accent-wash data-[selected=true]:shadow-[inset_3px_0_var(--color-accent)]";

interface PaletteProps {
  text: string;
  onType(text: string): void;
  onClose(): void;
  /** Gets the focus back, unless a result was opened. */
  opener: Element | null;
}

export function Palette({ text, onType, onClose, opener }: PaletteProps) {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const hasLeft = useRef(false);
  const q = text.trim();
  const asked = useSettled(q);
  const query = useQuery(searchResultsQuery({ q: asked, limit: HITS_OF_EACH_KIND }));
  const isBehind = q !== "" && (q !== asked || query.isPlaceholderData || query.isPending);
  const groups = query.data?.groups ?? [];
  // Each new answer starts again from its first hit.
  const [choice, setChoice] = useState<{ path: string; among: typeof query.data }>();
  const chosen = choice?.among === query.data && choice?.path;

  function open(path: string): void {
    hasLeft.current = true;
    onClose();
    void navigate(path);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.nativeEvent.isComposing || !isBehind) return;
    // The marked hit answers an earlier text.
    event.preventDefault();
    open(searchPath(q));
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-ink/45" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-x-3 top-3 z-40 mx-auto max-w-2xl overflow-hidden rounded-xl bg-white shadow-raised outline-none sm:top-[12vh]"
          onOpenAutoFocus={(event) => {
            // The dialog would select the text, and the next key would replace it.
            event.preventDefault();
            input.current?.focus();
            input.current?.setSelectionRange(text.length, text.length);
          }}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (!hasLeft.current && opener instanceof HTMLElement) opener.focus();
          }}
        >
          <Dialog.Title className="sr-only">Search</Dialog.Title>
          <Command
            label="Search for"
            loop
            shouldFilter={false}
            vimBindings={false}
            value={chosen || groups[0]?.items[0]?.path || ""}
            onValueChange={(path) => setChoice({ path, among: query.data })}
            className="outline-none"
          >
            <div className="flex items-center gap-3 border-b pr-3 pl-5">
              {isBehind ? (
                <LoaderCircle className="size-4 animate-spin text-accent" />
              ) : (
                <Search className="size-4 text-muted" />
              )}
              <Command.Input
                ref={input}
                value={text}
                onValueChange={onType}
                onKeyDown={onKeyDown}
                maxLength={LIMITS.nameLength}
                placeholder="Search the workspace"
                enterKeyHint="go"
                className="h-13 min-w-0 flex-1 text-base outline-none placeholder:text-muted"
              />
              <IconButton icon={X} label="Close" onClick={onClose} onKeyDown={keepFromList} />
            </div>
            <Command.List
              label="Results"
              aria-busy={isBehind}
              hidden={groups.length === 0}
              className="max-h-[min(34rem,65dvh)] scroll-py-9 overflow-y-auto p-2"
            >
              {groups.length > 0 && <Results groups={groups} q={asked} onOpen={open} />}
            </Command.List>
          </Command>
          <div role="status">
            {groups.length > 0 ? (
              <p className="border-t bg-paper px-5 py-2 text-xs text-muted max-sm:sr-only">
                ↑ ↓ to choose · Enter to open · Esc to close
              </p>
            ) : asked ? (
              <Loaded query={query}>{() => <NoHits q={asked} />}</Loaded>
            ) : (
              <NoHits q="" />
            )}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** The list takes any Enter inside it as the choice of a hit. */
const keepFromList = (event: KeyboardEvent) => event.key === "Enter" && event.stopPropagation();

function Results({ groups, q, onOpen }: { groups: SearchGroup[]; q: string; onOpen(path: string): void }) {
  return (
    <>
      {groups.map(({ kind, items }) => (
        <Command.Group
          key={kind}
          heading={<span className="eyebrow block px-3 pt-2 pb-1">{KINDS[kind].title}</span>}
          value={kind}
        >
          {items.map((hit) => (
            <Command.Item key={hit.id} value={hit.path} onSelect={() => onOpen(hit.path)} className={ITEM}>
              <Hit kind={kind} hit={hit} q={q} />
            </Command.Item>
          ))}
        </Command.Group>
      ))}
      <Command.Item
        value="all"
        onSelect={() => onOpen(searchPath(q))}
        className={`${ITEM} mt-1 flex items-center gap-3 font-medium text-accent`}
      >
        <ArrowRight className="size-4" /> Show all results
      </Command.Item>
    </>
  );
}
