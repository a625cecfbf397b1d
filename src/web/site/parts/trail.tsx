import type { Service } from "../../../content/site/shapes.ts";
import { SectionHeading } from "./sections.tsx";

/** One action traced back to its evidence, as steps that go down and to the right. */
export function Trail({ heading, text, links }: NonNullable<Service["trail"]>) {
  return (
    <section className="on-ink">
      <div className="frame band">
        <SectionHeading title={heading}>{text}</SectionHeading>
        <ol className="mt-12 [--indent:0.75rem] md:mt-16 md:[--indent:4.5rem] xl:[--indent:8rem]">
          {links.map(([name, said], depth) => (
            <li
              key={name}
              className="border-b border-l border-b-line border-l-accent py-5 pl-5 md:pl-8"
              style={{ marginLeft: `calc(${depth} * var(--indent))` }}
            >
              <p className="kicker">{name}</p>
              <p className="mt-1 font-serif text-xl leading-snug md:text-[1.75rem]">{said}</p>
            </li>
          ))}
        </ol>
        <p className="fine-print mt-5">An illustration, with a made-up business.</p>
      </div>
    </section>
  );
}
