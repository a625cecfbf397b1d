import { EXPLAINER, STAGES } from "../../../content/site/home.ts";
import { ArrowLink } from "../parts/links.tsx";
import { SectionHeading } from "../parts/sections.tsx";
import { TabGroup } from "../parts/tab-group.tsx";
import { StageSketch } from "../pictures/stage-sketch.tsx";

export function Explainer() {
  return (
    <section className="frame band">
      <div className="grid gap-x-16 gap-y-8 lg:grid-cols-[5fr_7fr]">
        <SectionHeading kicker="What we do" title="You have a plan for a fire. What about a cyber attack?" />
        <TabGroup label="What, why and how" tabs={EXPLAINER}>
          {({ heading, text }) => (
            <div className="mt-7 lg:min-h-40">
              <h3 className="text-2xl leading-tight">{heading}</h3>
              <p className="mt-3 text-lg text-muted">{text}</p>
            </div>
          )}
        </TabGroup>
      </div>
      <ol
        id="services"
        className="scroll-mt-8 mt-12 grid border bg-white max-md:divide-y md:mt-16 md:grid-cols-3 md:divide-x"
      >
        {STAGES.map(({ name, text, links }) => (
          <li key={name} className="flex flex-col items-start p-6 xl:p-8">
            <StageSketch stage={name} />
            <h3 className="mt-6 text-3xl">{name}</h3>
            <p className="mt-2 mb-2 text-muted">{text}</p>
            <p className="flex flex-wrap gap-x-5">
              {links.map((link) => (
                <ArrowLink key={link.to} {...link} />
              ))}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
