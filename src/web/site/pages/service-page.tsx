import clsx from "clsx";
import type { Service } from "../../../content/site/shapes.ts";
import { Calculator } from "../parts/calculator.tsx";
import { Exhibit } from "../parts/exhibit.tsx";
import { FigureBand } from "../parts/figure-band.tsx";
import { Hero } from "../parts/hero.tsx";
import { ActionLink, ArrowLink } from "../parts/links.tsx";
import { Closing, HeadedPoints, Points, SectionHeading } from "../parts/sections.tsx";
import { useFacts } from "../parts/statements.tsx";
import { TabGroup } from "../parts/tab-group.tsx";
import { Trail } from "../parts/trail.tsx";
import { Evidence } from "../pictures/evidence.tsx";
import { ExerciseDecision } from "../pictures/exercise-decision.tsx";
import { LossCurve } from "../pictures/loss-curve.tsx";
import { PlanPage } from "../pictures/plan-page.tsx";

const PICTURES = {
  "loss-curve": <LossCurve />,
  exercise: <ExerciseDecision />,
  evidence: <Evidence />,
  plan: <PlanPage />,
};

export function ServicePage({ service }: { service: Service }) {
  const { name, headline, summary, hasVideo, action, evidence, trail, questions } = service;
  const facts = useFacts(evidence?.statements ?? []);
  return (
    <>
      <Hero
        {...{ headline, summary, hasVideo }}
        kicker={<p className="kicker">{name}</p>}
        picture={PICTURES[service.picture]}
      >
        <ActionLink {...action} />
        {service.hasCalculator && <ArrowLink label="Try three questions" to="#calculator" />}
      </Hero>
      <section aria-label="In detail" className="frame pt-12 pb-16 md:pt-20 md:pb-28">
        <TabGroup label={name} tabs={service.tabs}>
          {({ heading, text, points, exhibit }) => (
            <div className="mt-10 grid gap-x-16 gap-y-10 md:mt-16 lg:grid-cols-2">
              <div>
                <h2 className="text-3xl leading-tight md:text-4xl">{heading}</h2>
                <p className="mt-4 mb-8 text-lg text-muted">{text}</p>
                <Points points={points} />
              </div>
              <Exhibit exhibit={exhibit} />
            </div>
          )}
        </TabGroup>
      </section>
      {service.hasCalculator && <Calculator />}
      {evidence && facts.length > 0 && (
        <FigureBand facts={facts}>
          <SectionHeading title={evidence.heading}>{evidence.text}</SectionHeading>
        </FigureBand>
      )}
      {trail && <Trail {...trail} />}
      <Offers service={service} />
      {questions && (
        <HeadedPoints points={questions}>
          <SectionHeading kicker="Before you ask" title="Fair questions, and short answers" />
        </HeadedPoints>
      )}
      <Closing title={service.closing} action={action} />
    </>
  );
}

function Offers({ service: { offersHeading, offers } }: { service: Service }) {
  return (
    <section className="bg-white">
      <div className="frame band">
        <SectionHeading kicker="Services" title={offersHeading} />
        <div
          className={clsx(
            "mt-10 grid gap-x-12 md:mt-14 lg:gap-x-16",
            offers.length > 2 ? "lg:grid-cols-3" : "md:grid-cols-2",
          )}
        >
          {offers.map(({ name, text, details }) => (
            <article
              key={name}
              className="row-span-3 grid grid-rows-subgrid border-t-2 border-ink pt-6 pb-10 last:pb-0"
            >
              <h3 className="text-2xl leading-tight md:text-3xl">{name}</h3>
              <p className="mt-3 mb-6 text-lg text-muted">{text}</p>
              <dl>
                {details.map(([term, detail]) => (
                  <div key={term} className="grid grid-cols-[5.5rem_1fr] items-baseline gap-4 border-t py-3">
                    <dt className="kicker">{term}</dt>
                    <dd className="leading-normal">{detail}</dd>
                  </div>
                ))}
              </dl>
            </article>
          ))}
        </div>
      </div>
    </section>
  );
}
