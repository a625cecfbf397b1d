import { THREATCAPTAIN } from "../../../content/site/threatcaptain.ts";
import { ArrowLink } from "../parts/links.tsx";
import { SectionHeading } from "../parts/sections.tsx";
import { ReportToRoom } from "../pictures/report-to-room.tsx";

export function Integration() {
  return (
    <section className="frame band grid items-center gap-x-16 gap-y-10 lg:grid-cols-[5fr_7fr]">
      <div className="lg:order-2">
        <SectionHeading kicker="ThreatCaptain integration" title="From a number on a page to a decision in the room">
          {THREATCAPTAIN.summary}
        </SectionHeading>
        <p className="mt-4">
          <ArrowLink label="How we use ThreatCaptain" to="/services/threatcaptain" />
        </p>
      </div>
      <ReportToRoom />
    </section>
  );
}
