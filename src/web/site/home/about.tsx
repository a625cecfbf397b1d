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
        {experience && (
          <p className="lede mt-6">
            <strong className="font-semibold text-accent">{experience.figure}</strong> {experience.text}
          </p>
        )}
        <div className="mt-12 grid gap-x-16 gap-y-10 md:mt-16 md:grid-cols-2">
          <Founder founder={founders[0]} duties={FOUNDER_DUTIES[0]} />
          <Founder founder={founders[1]} duties={FOUNDER_DUTIES[1]} />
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
    <article className="border-t pt-7">
      {photo && (
        <img
          src={photo.url}
          width={photo.width}
          height={photo.height}
          alt={name || role}
          loading="lazy"
          className="float-right mb-3 ml-6 w-28 lg:w-40"
        />
      )}
      <h3 className="text-2xl leading-tight lg:text-3xl">{name || role}</h3>
      {name && <p className="kicker mt-1">{role}</p>}
      <p className="mt-3 whitespace-pre-line text-muted">{biography || duties}</p>
    </article>
  );
}
