import type { ReactNode } from "react";

interface TabGroupProps<Tab> {
  label: string;
  tabs: readonly Tab[];
  children(tab: Tab): ReactNode;
}

/** The first tab is open, and behavior/tabs.ts switches them. */
export function TabGroup<Tab extends { value: string; label: string }>({ label, tabs, children }: TabGroupProps<Tab>) {
  return (
    <div>
      <div role="tablist" aria-label={label} className="grid md:grid-cols-3 noscript:hidden">
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            id={`tab-${tab.value}`}
            value={tab.value}
            aria-controls={`panel-${tab.value}`}
            aria-selected={index === 0}
            tabIndex={index === 0 ? 0 : -1}
            className="px-4 py-3 text-left font-semibold text-muted -outline-offset-2 transition-colors hover:text-ink aria-selected:border-accent aria-selected:bg-accent-wash aria-selected:text-accent-deep max-md:border-l-2 md:border-b-2 md:px-5 md:py-4"
          >
            {tab.label}
          </button>
        ))}
      </div>
      {tabs.map((tab, index) => (
        <div
          key={tab.value}
          role="tabpanel"
          id={`panel-${tab.value}`}
          aria-labelledby={`tab-${tab.value}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel with no control in it is the next stop after its tab
          tabIndex={0}
          data-closed={index > 0 || undefined}
          className="outline-offset-8 data-closed:not-noscript:hidden"
        >
          {children(tab)}
        </div>
      ))}
    </div>
  );
}
