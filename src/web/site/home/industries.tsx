import { INDUSTRY_COSTS } from "../../../content/site/home.ts";
import { formatDollars } from "../../../model/text.ts";
import { Bar } from "../parts/exhibit.tsx";
import { ArrowLink } from "../parts/links.tsx";
import { SectionHeading } from "../parts/sections.tsx";

const ROW = "grid items-center gap-x-10 gap-y-1.5 lg:grid-cols-[15rem_1fr_22rem]";

export function Industries() {
  const { rows, note, source } = INDUSTRY_COSTS;
  const highest = Math.max(...rows.map(({ cost }) => cost));
  return (
    <section className="border-t bg-white">
      <div className="frame band">
        <SectionHeading kicker="Industries we serve" title="Every trade has its own bad day" />
        <div aria-hidden className={`${ROW} fine-print mt-10 border-b-2 border-ink pb-3 font-medium md:mt-14`}>
          <span className="max-lg:hidden">Industry</span>
          <span className="max-lg:hidden">How it starts</span>
          <span>Average cost of an incident</span>
        </div>
        <ul>
          {rows.map(({ name, story, cost }) => (
            <li key={name} className={`${ROW} border-b py-5`}>
              <h3 className="text-2xl leading-tight">{name}</h3>
              <p className="text-muted">{story}</p>
              <Bar share={cost / highest} shown={formatDollars(cost)} />
            </li>
          ))}
        </ul>
        <div className="mt-5 flex flex-wrap items-baseline justify-between gap-x-10 gap-y-3">
          <p className="fine-print max-w-xl">{`${note} Source: ${source}.`}</p>
          <ArrowLink label="Find out what yours would be" to="/financial-impact" />
        </div>
      </div>
    </section>
  );
}
