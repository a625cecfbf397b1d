import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import type { Excerpt } from "../../../model/excerpt.ts";
import type { Evidence } from "../../../model/finding.ts";
import { letterOf } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { numbered } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { reveal } from "./reveal.ts";

type TableBlock = Extract<Excerpt["blocks"][number], { kind: "table" }>;

export function ExcerptView({ documentId: id, evidence }: { documentId: string; evidence: Evidence }) {
  const { quote, sheet, row } = evidence;
  const query = row === undefined ? { quote } : { sheet, row };
  const excerpt = useQuery({
    queryKey: ["excerpt", id, query],
    queryFn: () => bodyOf(api.documents[":id"].excerpt.$get({ param: { id }, query })),
    staleTime: "static",
  });

  return (
    <Loaded query={excerpt}>
      {({ blocks }) => {
        const [first] = blocks;
        if (first?.kind === "table" && row !== undefined) return <SheetRow table={first} quote={quote} />;
        return (
          <div className="card mx-auto flex max-w-3xl flex-col gap-3 p-5 font-serif text-base leading-relaxed sm:p-8">
            {blocks.length === 0 && <MarkedText text={quote} quote={quote} />}
            {numbered(blocks).map(([key, block]) =>
              block.kind === "table" ? (
                <Grid key={key} table={block} />
              ) : (
                <p key={key} className={clsx(block.heading && "mt-2 font-semibold")}>
                  {block.marked ? <MarkedText text={block.text} quote={quote} /> : block.text}
                </p>
              ),
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function MarkedText({ text, quote }: { text: string; quote: string }) {
  const start = text.indexOf(quote);
  const [from, to] = start < 0 ? [0, text.length] : [start, start + quote.length];
  return (
    <span>
      {text.slice(0, from)}
      <mark ref={reveal} className="bg-marker/70 text-ink">
        {text.slice(from, to)}
      </mark>
      {text.slice(to)}
    </span>
  );
}

/** The row among its neighbours, and then in full, since a sheet's row is often wider than any screen. */
function SheetRow({ table, quote }: { table: TableBlock; quote: string }) {
  const row = table.rows.find(({ marked }) => marked);
  const cells = numbered(row?.cells ?? []).filter(([, text]) => text);
  return (
    <div className="flex flex-col gap-4">
      <Grid table={table} isSheet />
      <dl aria-label={`Row ${row?.number}`} className="card divide-y">
        {cells.map(([column, text]) => (
          <div key={column} className="grid gap-x-4 px-4 py-2 sm:grid-cols-[11rem_1fr]">
            <dt className="text-muted">{table.header[column] || `Column ${letterOf(column)}`}</dt>
            <dd className="min-w-0 whitespace-pre-line">
              {text.includes(quote) && text.length < quote.length + 40 ? (
                <mark className="bg-marker/70 text-ink">{text}</mark>
              ) : (
                text
              )}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Grid({ table: { header, rows }, isSheet }: { table: TableBlock; isSheet?: boolean }) {
  const width = Math.max(header.length, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => header[column] || rows.some(({ cells }) => cells[column]),
  );
  const cell = clsx(
    "border px-2 py-1.5 text-left align-top",
    isSheet ? "max-w-56 truncate" : "min-w-20 whitespace-pre-line",
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div tabIndex={0} className="shrink-0 overflow-x-auto">
      <table className="w-full bg-white font-sans text-xs wrap-normal">
        {header.length > 0 && (
          <thead className="bg-paper">
            <tr>
              {isSheet && <td className={cell} />}
              {columns.map((column) => (
                <th key={column} className={clsx(cell, "font-medium")}>
                  {header[column] || letterOf(column)}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {numbered(rows).map(([key, { number, cells, marked }]) => (
            <tr
              key={key}
              ref={marked && !isSheet ? reveal : undefined}
              aria-current={marked}
              className={clsx(marked && "bg-marker/45")}
            >
              {isSheet && <td className={clsx(cell, "text-right text-muted")}>{number}</td>}
              {columns.map((column) => (
                <td key={column} className={cell}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
