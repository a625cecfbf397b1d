import clsx from "clsx";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { useUrlState } from "./use-url-state.ts";

export interface Column<Row> {
  header: string;
  /** The API's sort key, if the column sorts. */
  sort?: string;
  cell(row: Row): ReactNode;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  actions?(row: Row): ReactNode;
}

/** On a narrow screen each row becomes a block: its first cell and actions on top, and the others flowing below. The headers that sort stay. */
export function DataTable<Row extends { id: string }>({ label, columns, rows, actions }: DataTableProps<Row>) {
  return (
    <table aria-label={label} className="w-full text-left max-lg:block">
      <thead className="border-b max-lg:block max-lg:not-has-[button]:hidden">
        <tr className="max-lg:flex max-lg:flex-wrap max-lg:gap-x-3 max-lg:px-4 max-lg:py-1 max-lg:*:h-auto max-lg:*:pl-0 max-lg:*:not-has-[button]:hidden">
          {columns.map((column) => (
            <HeaderCell key={column.header} header={column.header} sort={column.sort} />
          ))}
          {actions && (
            <th scope="col" className="eyebrow px-5 text-right whitespace-nowrap">
              Actions
            </th>
          )}
        </tr>
      </thead>
      <tbody className="divide-y max-lg:block">
        {rows.map((row) => (
          <tr
            key={row.id}
            className="hover:bg-paper/60 max-lg:flex max-lg:flex-wrap max-lg:items-center max-lg:gap-x-3 max-lg:gap-y-1 max-lg:px-4 max-lg:py-3 max-lg:after:order-1 max-lg:after:-mt-1 max-lg:after:w-full"
          >
            {columns.map(({ header, cell }) => (
              <td
                key={header}
                className="max-lg:not-first:order-2 max-lg:first:flex-1 max-lg:first:basis-40 lg:py-3 lg:pl-5 lg:last:pr-5"
              >
                {cell(row)}
              </td>
            ))}
            {actions && (
              <td className="max-lg:-mr-2 max-lg:ml-auto max-lg:self-start lg:px-4">
                <div className="flex items-center justify-end gap-1">{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function HeaderCell({ header, sort }: { header: string; sort?: string }) {
  const url = useUrlState();
  const direction =
    sort && { [sort]: "ascending" as const, [`-${sort}`]: "descending" as const }[url.text("sort") ?? ""];
  const Arrow = direction === "ascending" ? ArrowUp : direction ? ArrowDown : ChevronsUpDown;
  return (
    <th scope="col" aria-sort={direction || undefined} className="eyebrow h-10 pl-5 whitespace-nowrap">
      {sort ? (
        <button
          type="button"
          className={clsx("inline-flex h-8 items-center gap-1 hover:text-ink", direction && "text-ink")}
          onClick={() => url.set({ sort: direction === "ascending" ? `-${sort}` : sort, page: undefined })}
        >
          {header}
          <Arrow className={clsx("size-3", !direction && "opacity-50")} />
        </button>
      ) : (
        header
      )}
    </th>
  );
}
