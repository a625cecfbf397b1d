import clsx from "clsx";
import { ChevronLeft, ChevronRight, Search } from "lucide-react";
import { type ChangeEvent, type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import { LIMITS } from "../../model/limits.ts";
import { Button } from "./button.tsx";
import { CONTROL, type Option, Options } from "./field.tsx";
import { useUrlState } from "./use-url-state.ts";

const PAGE_SIZE = 50;

/** A list's search, page and sort, read from the address as the API wants them. */
export function useListState<const Key extends string>(sortKeys: readonly Key[], filterNames: string[]) {
  const url = useUrlState();
  const page = Math.min(Math.max(Number.parseInt(url.text("page") ?? "", 10) || 1, 1), 1_000_000);
  const names = ["q", ...filterNames];
  return {
    url,
    query: {
      q: url.text("q"),
      sort: url.oneOf(
        "sort",
        sortKeys.flatMap((key) => [key, `-${key}` as const]),
      ),
      limit: PAGE_SIZE,
      offset: (page - 1) * PAGE_SIZE,
    },
    isFiltered: names.some((name) => url.text(name)),
    clearFilters: () => url.set(Object.fromEntries([...names, "page"].map((name) => [name, undefined]))),
  };
}

export function Toolbar({ children }: { children: ReactNode }) {
  return <div className="mb-3 flex flex-wrap items-center gap-2 max-sm:*:[[role=radiogroup]]:w-full">{children}</div>;
}

export function SearchBox({ label, className, ...props }: { label: string } & ComponentProps<"input">) {
  return (
    <div className={clsx("relative", className)}>
      <Search className="pointer-events-none absolute top-2.5 left-3 size-4 text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.nameLength}
        className={clsx(CONTROL, "h-9 pl-9")}
        {...props}
      />
    </div>
  );
}

/** The props of a box whose text lives in the address. */
function useUrlBox(name: string) {
  const url = useUrlState();
  const stored = url.text(name) ?? "";
  const ref = useRef<HTMLInputElement>(null);
  // The address changes a moment after each key, so the box keeps its own text while it has the focus.
  const [value, setValue] = useState(stored);
  useEffect(() => {
    if (document.activeElement !== ref.current) setValue(stored);
  }, [stored]);

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    setValue(target.value);
    url.set({ [name]: target.value, page: undefined });
  }
  return { ref, value, onChange };
}

export function ListSearch({ label }: { label: string }) {
  return <SearchBox label={label} className="w-full sm:max-w-72 sm:flex-1 sm:basis-48" {...useUrlBox("q")} />;
}

export function DayFilter({ name, label }: { name: string; label: string }) {
  return (
    <label className="flex min-w-0 items-center gap-2 text-muted max-sm:grow">
      <span className="shrink-0">{label}</span>
      <input
        type="date"
        max="2099-12-31"
        className={clsx(CONTROL, "h-9 min-w-0 px-2! text-ink")}
        {...useUrlBox(name)}
      />
    </label>
  );
}

export function ListFilter({
  name,
  label,
  all,
  options,
}: {
  name: string;
  label: string;
  all: string;
  /** Undefined while they are not known. */
  options: Option[] | undefined;
}) {
  const url = useUrlState();
  const chosen = url.text(name);
  return (
    <div className="min-w-0 flex-1 basis-32 sm:max-w-52 sm:flex-none sm:basis-auto">
      <select
        aria-label={label}
        className={clsx(CONTROL, "h-9 truncate")}
        value={chosen ?? ""}
        onChange={({ target }) => url.set({ [name]: target.value, page: undefined })}
      >
        <Options
          options={[{ value: "", label: all }, ...(options ?? (chosen ? [{ value: chosen, label: "…" }] : []))]}
        />
      </select>
    </div>
  );
}

export function Pagination({ total, offset }: { total: number; offset: number }) {
  const { set } = useUrlState();
  const [page, pages] = [offset / PAGE_SIZE + 1, Math.max(Math.ceil(total / PAGE_SIZE), 1)];
  const goTo = (next: number) => {
    set({ page: next > 1 ? String(next) : undefined });
    window.scrollTo(0, 0);
  };
  // Deleting the last row of the last page leaves that page empty.
  useEffect(() => {
    if (page > pages) goTo(pages);
  });
  if (pages === 1) return null;
  return (
    <nav aria-label="Pages" className="mt-3 flex items-center justify-between gap-2 text-muted tabular-nums">
      {(offset + 1).toLocaleString()}–{Math.min(offset + PAGE_SIZE, total).toLocaleString()} of {total.toLocaleString()}
      <span className="flex gap-2 text-ink">
        <Button small icon={ChevronLeft} disabled={page === 1} onClick={() => goTo(page - 1)}>
          Previous
        </Button>
        <Button small disabled={page >= pages} onClick={() => goTo(page + 1)}>
          Next <ChevronRight className="size-4" />
        </Button>
      </span>
    </nav>
  );
}
