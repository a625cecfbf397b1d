import { THREATCAPTAIN } from "../../../content/site/threatcaptain.ts";
import { Hero } from "../parts/hero.tsx";
import { ActionLink } from "../parts/links.tsx";
import { Closing, HeadedPoints, SectionHeading } from "../parts/sections.tsx";
import { ReportToRoom } from "../pictures/report-to-room.tsx";

export function ThreatCaptainPage() {
  const { headline, summary, differences, leaders, credit } = THREATCAPTAIN;
  return (
    <>
      <Hero
        {...{ headline, summary }}
        hasVideo={false}
        kicker={<p className="kicker">ThreatCaptain Integration</p>}
        picture={<ReportToRoom />}
      >
        <ActionLink label="Schedule a Consultation" to="/contact" />
      </Hero>
      <section className="on-ink">
        <div className="frame band">
          <SectionHeading title="What Makes ThreatCaptain Different?">
            Most security reports count technical faults. This one starts from the money, which is where a leadership
            team starts too.
          </SectionHeading>
          <div className="mt-12 grid gap-x-4 md:mt-16 lg:grid-cols-3">
            {differences.map(({ name, question, text }) => (
              <article
                key={name}
                className="row-span-3 grid grid-rows-subgrid bg-ink-raised p-6 max-lg:not-last:mb-4 sm:p-8"
              >
                <h3 className="kicker font-sans tracking-normal">{name}</h3>
                <p className="mt-4 font-serif text-3xl leading-tight tracking-tight">{question}</p>
                <p className="mt-4 text-muted">{text}</p>
              </article>
            ))}
          </div>
          <p className="fine-print mt-6">{credit}</p>
        </div>
      </section>
      <HeadedPoints points={leaders}>
        <SectionHeading title="Built for Business Leaders">
          You need no technical background. If you can read a profit and loss statement, you can use this.
        </SectionHeading>
      </HeadedPoints>
      <Closing
        title="Bring the report you have, or start without one."
        action={{ label: "Talk to Us", to: "/contact" }}
      />
    </>
  );
}
