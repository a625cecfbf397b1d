import { Tabs as Primitive } from "radix-ui";
import type { ReactNode } from "react";
import { useUrlState } from "./use-url-state.ts";

export interface Tab {
  value: string;
  label: string;
  count?: number;
  content: ReactNode;
  /** For a tab that is a page of its own. */
  onSelect?(): void;
}

/** To the middle, so that a phone shows its neighbours too. Only the strip is scrolled, never the page. */
function bringIntoView(tab: HTMLElement | null) {
  const strip = tab?.parentElement;
  if (!tab || !strip) return;
  const sizes = new ResizeObserver(() => {
    strip.scrollLeft = tab.offsetLeft - strip.offsetLeft - (strip.clientWidth - tab.offsetWidth) / 2;
  });
  sizes.observe(strip);
  return () => sizes.disconnect();
}

/** The open tab is kept in the address as `tab`. */
export function Tabs({ tabs }: { tabs: [Tab, ...Tab[]] }) {
  const url = useUrlState();
  const current =
    url.oneOf(
      "tab",
      tabs.map((tab) => tab.value),
    ) ?? tabs[0].value;

  function select(value: string): void {
    const onSelect = tabs.find((tab) => tab.value === value)?.onSelect;
    if (onSelect) onSelect();
    else url.set({ tab: value === tabs[0].value ? undefined : value });
  }

  return (
    <Primitive.Root
      value={current}
      onValueChange={select}
      activationMode={tabs.some((tab) => tab.onSelect) ? "manual" : "automatic"}
      className="min-w-0"
    >
      <Primitive.List className="mb-5 flex gap-1 overflow-x-auto max-xl:scroll-shadows shadow-[inset_0_-1px_var(--color-line)] sm:gap-3">
        {tabs.map(({ value, label, count }) => (
          <Primitive.Trigger
            key={value}
            value={value}
            ref={value === current ? bringIntoView : undefined}
            className="flex items-center gap-2 border-b-2 border-transparent px-2 py-2.5 font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink data-[state=active]:border-accent data-[state=active]:text-ink"
          >
            {label}
            {count ? (
              <span aria-hidden className="rounded-full bg-line/70 px-1.5 text-xs text-ink tabular-nums">
                {count.toLocaleString()}
              </span>
            ) : null}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map(({ value, content }) => (
        <Primitive.Content key={value} value={value} tabIndex={-1} className="outline-none">
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
