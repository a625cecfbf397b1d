import { ArrowLink } from "../parts/links.tsx";
import { SectionHeading } from "../parts/sections.tsx";

const HANDOVERS = [
  ["Its breach cost", "sets the stakes of your exercise"],
  ["Its gaps", "become the turns in the story"],
  ["Its recommendations", "go into your plan, with owners"],
];

export function Integration() {
  return (
    <section className="frame band grid items-end gap-x-16 gap-y-10 lg:grid-cols-2">
      <div>
        <SectionHeading kicker="ThreatCaptain integration" title="From a number on a page to a decision in the room">
          ThreatCaptain is a platform that reports what a breach would cost. If you have one of its reports, we put it
          to work.
        </SectionHeading>
        <p className="mt-4">
          <ArrowLink label="How we use ThreatCaptain" to="/services/threatcaptain" />
        </p>
      </div>
      <ul className="grid gap-3">
        {HANDOVERS.map(([part, use]) => (
          <li key={part} className="grid shadow-card sm:grid-cols-[13rem_1fr]">
            <span className="on-ink px-5 py-3 font-semibold sm:py-5">{part}</span>
            <span className="bg-white px-5 py-3 sm:py-5">{use}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
