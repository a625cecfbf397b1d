import clsx from "clsx";
import type { ReactNode } from "react";
import { numbered } from "../../ui/format.ts";

interface FigureTableProps {
  label: string;
  headers: string[];
  rows: { id: string; cells: ReactNode[]; isMarked?: boolean }[];
}

/** A name, then its figures. Where it is narrow, each figure goes below the name with its own heading. */
export function FigureTable({ label, headers, rows }: FigureTableProps) {
  return (
    <table aria-label={label} className="w-full text-right">
      <thead className="border-b @max-lg:hidden">
        <tr>
          {headers.map((header) => (
            <th
              key={header}
              scope="col"
              className="eyebrow py-2.5 pr-5 align-bottom wrap-normal first:pl-5 first:text-left"
            >
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="divide-y">
        {rows.map(({ id, cells: [name, ...figures], isMarked }) => (
          <tr
            key={id}
            className={clsx(
              "@max-lg:grid @max-lg:grid-cols-3 @max-lg:gap-2 @max-lg:px-4 @max-lg:py-3 @max-lg:text-left",
              isMarked && "bg-accent-wash/45",
            )}
          >
            <th
              scope="row"
              className="col-span-full text-left font-medium normal-nums @lg:min-w-48 @lg:px-5 @lg:py-2.5"
            >
              {name}
            </th>
            {numbered(figures).map(([column, figure]) => (
              <td
                key={column}
                className="wrap-normal @max-lg:flex @max-lg:flex-col @max-lg:justify-between @lg:pr-5 @lg:whitespace-nowrap"
              >
                <span className="eyebrow @lg:hidden">{headers[column + 1]}</span>
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
