import type { Exhibit as Content } from "../../../content/site/shapes.ts";
import { FactList, useFacts } from "./statements.tsx";

/** The chart, table or figures beside a passage. */
export function Exhibit({ exhibit }: { exhibit: Content }) {
  const facts = useFacts("statements" in exhibit ? exhibit.statements : []);
  if ("statements" in exhibit && facts.length === 0) return null;
  return (
    <figure className="min-w-0 self-start border-t-2 border-ink bg-white p-5 shadow-card sm:p-8">
      <figcaption className="mb-5 font-semibold">{exhibit.title}</figcaption>
      {"statements" in exhibit && <FactList facts={facts} />}
      {"rows" in exhibit && <Table {...exhibit} />}
      {"bars" in exhibit && <Bars {...exhibit} />}
      {exhibit.note && <p className="fine-print mt-3">{exhibit.note}</p>}
    </figure>
  );
}

function Table({ columns, rows }: { columns: string[]; rows: string[][] }) {
  return (
    <table className="w-full text-left text-sm leading-normal wrap-normal sm:text-[0.9375rem]">
      <thead>
        <tr className="fine-print border-b align-bottom">
          {columns.map((column) => (
            <th key={column} scope="col" className="pb-2 font-medium not-last:pr-3 sm:not-last:pr-6">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]} className="border-b align-baseline">
            {columns.map((column, index) => (
              <td key={column} className="py-3.5 not-last:pr-3 first:font-semibold sm:not-last:pr-6">
                {row[index]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bars({ bars, source }: Extract<Content, { bars: unknown }>) {
  const longest = Math.max(...bars.map(({ value }) => value));
  return (
    <>
      <ul className="grid gap-6">
        {bars.map(({ label, value, shown }) => (
          <li key={label}>
            <p className="mb-1.5 text-[0.9375rem] leading-normal">{label}</p>
            <Bar share={value / longest} shown={shown} />
          </li>
        ))}
      </ul>
      <p className="fine-print mt-6 border-t pt-4">Source: {source}.</p>
    </>
  );
}

export function Bar({ share, shown }: { share: number; shown: string }) {
  return (
    <span className="flex items-center gap-3 font-semibold whitespace-nowrap tabular-nums">
      <span className="h-3.5 bg-accent" style={{ width: `calc((100% - 6rem) * ${share.toFixed(3)})` }} />
      {shown}
    </span>
  );
}
