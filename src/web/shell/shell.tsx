import { Menu, X } from "lucide-react";
import { Dialog as Drawer } from "radix-ui";
import { type MouseEvent, useState } from "react";
import { Outlet, useMatches } from "react-router";
import { SearchLauncher } from "../features/search/search-launcher.tsx";
import { restFocusOn } from "../focus.ts";
import { IconButton } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useReadOnly } from "../ui/read-only.tsx";
import { FailedReads, LoadingLine } from "./read-states.tsx";
import { Sidebar } from "./sidebar.tsx";

/** The address stays as it is, since its "#" may name a step or an answer. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault();
  restFocusOn(document.getElementById("content"));
}

export function Shell() {
  const title = String(useMatches().at(-1)?.handle ?? "");
  const isReadOnly = useReadOnly();
  const [isDrawerOpen, setDrawerOpen] = useState(false);

  return (
    <div className="min-h-dvh md:pl-64">
      {/* biome-ignore lint/a11y/useValidAnchor: it does lead to that part of the page */}
      <a href="#content" className="card fixed top-2 left-2 z-50 px-3 py-2 not-focus:sr-only" onClick={skipToContent}>
        Skip to content
      </a>
      <aside aria-label="Sidebar" className="fixed inset-y-0 left-0 w-64 max-md:hidden">
        <Sidebar />
      </aside>
      <header className="sticky top-0 z-20 flex h-14 items-center gap-2 border-b bg-paper px-4 md:px-8">
        <Drawer.Root open={isDrawerOpen} onOpenChange={setDrawerOpen}>
          <Drawer.Trigger asChild>
            <IconButton icon={Menu} label="Open menu" className="-ml-2 size-10 md:hidden" />
          </Drawer.Trigger>
          <Drawer.Portal>
            <Drawer.Overlay className="fixed inset-0 z-40 bg-ink/45" />
            <Drawer.Content
              aria-describedby={undefined}
              className="fixed inset-y-0 left-0 z-40 w-64 shadow-raised transition-transform motion-safe:starting:-translate-x-full"
            >
              <Drawer.Title className="sr-only">Menu</Drawer.Title>
              <Drawer.Close
                aria-label="Close menu"
                className="absolute top-2 right-2 grid size-10 place-items-center text-on-ink outline-accent-on-ink"
              >
                <X className="size-4" />
              </Drawer.Close>
              <Sidebar onNavigate={() => setDrawerOpen(false)} />
            </Drawer.Content>
          </Drawer.Portal>
        </Drawer.Root>
        <p className="font-medium">{title}</p>
        <SearchLauncher />
        <LoadingLine />
      </header>
      <main id="content" className="mx-auto max-w-7xl px-4 pt-6 pb-24 md:px-8 md:pt-8">
        {isReadOnly && (
          <Notice className="mb-5">Your role is read-only: you can read and download, but not change anything.</Notice>
        )}
        <FailedReads />
        <Outlet />
      </main>
    </div>
  );
}
