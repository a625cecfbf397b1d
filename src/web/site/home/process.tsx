import { PROCESS } from "../../../content/site/home.ts";
import { SectionHeading } from "../parts/sections.tsx";

export function Process() {
  return (
    <section className="border-t bg-white">
      <div className="frame band">
        <SectionHeading kicker="How it works" title="Four steps, and we do most of the work" />
        <ol className="mt-12 grid md:mt-16 lg:grid-cols-4">
          {PROCESS.map(({ name, text, yours }, index) => (
            <li
              key={name}
              className="relative row-span-3 grid grid-rows-subgrid border-accent last:border-transparent max-lg:ml-5 max-lg:border-l max-lg:pl-9 max-lg:not-last:pb-10 lg:mt-5 lg:border-t lg:pt-11 lg:pr-8"
            >
              <span className="absolute grid size-10 place-items-center rounded-full bg-ink font-semibold text-white max-lg:-top-1 max-lg:-left-5 lg:-top-5">
                {index + 1}
              </span>
              <h3 className="text-2xl leading-tight">{name}</h3>
              <p className="mt-3 text-muted">{text}</p>
              <p className="mt-4 text-sm leading-normal lg:mt-6">
                <span className="kicker block">Your part</span>
                {yours}
              </p>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
