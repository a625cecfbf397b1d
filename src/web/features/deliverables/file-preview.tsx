import { useInfiniteQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ZoomIn, ZoomOut } from "lucide-react";
import { useState } from "react";
import type { ReportFormat } from "../../../model/deliverable.ts";
import type { Preview, PreviewBlock, PreviewPart } from "../../../model/preview.ts";
import { plural } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { numbered } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";

const CAPTIONS: Record<ReportFormat, (total: number) => string> = {
  pdf: (total) => plural(total, "page"),
  docx: () => "The text and tables only. Word shows the layout and pictures.",
  pptx: (total) => `The text and tables of ${plural(total, "slide")}. PowerPoint shows the layout and charts.`,
  xlsx: (total) => `The cells of ${plural(total, "sheet")}, without their formatting.`,
};

/** `name` tells it from every other preview. It is read once each time it is opened. */
export function FilePreview({ name, load }: { name: string; load(offset: number): Promise<Preview> }) {
  const [isZoomed, setZoomed] = useState(false);
  const query = useInfiniteQuery({
    queryKey: ["preview", name],
    queryFn: ({ pageParam }) => load(pageParam),
    initialPageParam: 0,
    getNextPageParam({ items, total }, _, offset) {
      return items.length > 0 && offset + items.length < total ? offset + items.length : undefined;
    },
    select: ({ pages }) => pages.reduce((all, next) => ({ ...next, items: [...all.items, ...next.items] })),
    staleTime: "static",
    gcTime: 0,
  });

  return (
    <Loaded query={query}>
      {({ format, items, total }) => (
        <section aria-label="Preview" className="flex min-w-0 flex-col gap-3 rounded-lg bg-wash p-2.5 sm:p-4">
          <div className="flex items-center justify-between gap-3 text-muted">
            <p>{CAPTIONS[format](total)}</p>
            {format === "pdf" && (
              <Button
                small
                icon={isZoomed ? ZoomOut : ZoomIn}
                className="text-ink md:hidden"
                onClick={() => setZoomed(!isZoomed)}
              >
                {isZoomed ? "Fit" : "Enlarge"}
              </Button>
            )}
          </div>
          {numbered(items).map(([key, part]) => (
            <Part key={key} part={part} isZoomed={isZoomed} />
          ))}
          {query.isFetchNextPageError && <Notice warning>{query.error?.message}</Notice>}
          {query.hasNextPage && (
            <Button className="self-center" onClick={() => query.fetchNextPage({ cancelRefetch: false })}>
              {query.isFetchingNextPage ? "Loading…" : "Show More"}
            </Button>
          )}
        </section>
      )}
    </Loaded>
  );
}

function Part({ part, isZoomed }: { part: PreviewPart; isZoomed: boolean }) {
  if (part.kind === "picture")
    return (
      <div tabIndex={isZoomed ? 0 : undefined} className="mx-auto w-full max-w-4xl overflow-x-auto border bg-white">
        <img
          src={part.url}
          alt={part.label}
          className={clsx("w-full", isZoomed && "max-md:w-[240%] max-md:max-w-none")}
        />
      </div>
    );
  return (
    <div className="card flex flex-col gap-3 p-4 sm:p-6">
      {part.label && <p className="eyebrow">{part.label}</p>}
      {part.blocks.length === 0 && <p className="text-muted">No text.</p>}
      {numbered(part.blocks).map(([key, block]) => (
        <Block key={key} block={block} />
      ))}
    </div>
  );
}

const roomFor = ({ length }: string) => (length > 200 ? "min-w-xl" : length > 30 && "min-w-48");

function Block({ block }: { block: PreviewBlock }) {
  if (block.kind === "paragraph")
    return (
      <p className={clsx("whitespace-pre-line", block.heading && "font-serif text-lg font-semibold")}>{block.text}</p>
    );
  const width = Math.max(...block.rows.map((cells) => cells.length));
  const isWide = width > 4;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div tabIndex={0} className={clsx("overflow-auto", isWide && "max-h-[70dvh]")}>
        <table className="w-full text-xs wrap-normal">
          <tbody>
            {numbered(block.rows).map(([key, cells]) => (
              <tr key={key}>
                {numbered(cells).map(([column, text]) => (
                  <td
                    key={column}
                    colSpan={column === cells.length - 1 ? width - column : undefined}
                    className={clsx("border px-2 py-1.5 align-top whitespace-pre-line", isWide && roomFor(text))}
                  >
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {block.rows_left_out > 0 && <p className="text-muted">The file has {plural(block.rows_left_out, "more row")}.</p>}
    </>
  );
}
