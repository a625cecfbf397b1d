import { FOUNDER_DUTIES } from "../../../content/site/home.ts";
import type { Site } from "../../../model/site.ts";
import { useFacts } from "../parts/statements.tsx";
import { useSite } from "../site-context.ts";

export function About() {
  const { name, mission, founders } = useSite();
  const [experience] = useFacts(["experience"]);
  return (
    <section id="about" className="on-ink">
      <div className="frame band">
        <h2 className="kicker font-sans tracking-normal">About {name}</h2>
        <p className="mt-5 max-w-5xl font-serif text-[1.625rem] leading-tight tracking-tight whitespace-pre-line md:text-[2.5rem]">
          {mission}
        </p>
        <div className="mt-12 grid gap-x-10 gap-y-10 md:mt-16 md:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
          <Founder founder={founders[0]} duties={FOUNDER_DUTIES[0]} />
          <Founder founder={founders[1]} duties={FOUNDER_DUTIES[1]} />
          {experience && (
            <p className="border-t pt-6 text-muted">
              <span className="mb-2 block font-serif text-figure font-medium tracking-tight text-accent">
                {experience.figure}
              </span>
              {experience.text}
            </p>
          )}
        </div>
      </div>
    </section>
  );
}

/** With no name given, the role stands in its place. */
function Founder({
  founder: { name, role, biography, photo },
  duties,
}: {
  founder: Site["founders"][0];
  duties: string;
}) {
  return (
    <article className="border-t pt-6">
      {photo && (
        <img
          src={photo.url}
          width={photo.width}
          height={photo.height}
          alt={name || role}
          loading="lazy"
          className="mb-5 w-44"
        />
      )}
      <h3 className="text-2xl leading-tight">{name || role}</h3>
      {name && <p className="kicker mt-1">{role}</p>}
      {(biography || !name) && <p className="mt-3 whitespace-pre-line text-muted">{biography || duties}</p>}
    </article>
  );
}
