import { DIFFERENCES, HOME } from "../../../content/site/home.ts";
import { About } from "../home/about.tsx";
import { ChecklistOffer } from "../home/checklist-offer.tsx";
import { Explainer } from "../home/explainer.tsx";
import { Industries } from "../home/industries.tsx";
import { Integration } from "../home/integration.tsx";
import { Process } from "../home/process.tsx";
import { WhyExercises } from "../home/why-exercises.tsx";
import { ContactSection } from "../parts/contact-section.tsx";
import { Hero } from "../parts/hero.tsx";
import { ActionLink, ArrowLink, ContactLinks } from "../parts/links.tsx";
import { HeadedPoints, SectionHeading } from "../parts/sections.tsx";
import { ExerciseTimeline } from "../pictures/exercise-timeline.tsx";
import { useSite } from "../site-context.ts";

export function HomePage() {
  const { badge } = useSite();
  const kicker = badge && <p className="kicker border-l-2 border-accent pl-3 leading-snug md:text-base">{badge}</p>;
  return (
    <div data-page="home">
      <Hero {...HOME} kicker={kicker} hasVideo picture={<ExerciseTimeline />}>
        <ActionLink label="Get Your Cyber Risk Assessment" to="/contact" />
        <ArrowLink label="Start with the free checklist" to="#checklist" />
      </Hero>
      <Explainer />
      <Industries />
      <WhyExercises />
      <HeadedPoints points={DIFFERENCES}>
        <SectionHeading kicker="What sets us apart" title="Advice you can check, and act on">
          You should never have to take a consultant’s word for it.
        </SectionHeading>
      </HeadedPoints>
      <Process />
      <ChecklistOffer />
      <Integration />
      <About />
      <ContactSection>
        <SectionHeading kicker="Contact" title="Tell us what keeps you up at night">
          A few lines are enough. You need not know the right words for it.
        </SectionHeading>
        <ContactLinks className="mt-5 text-lg" />
      </ContactSection>
    </div>
  );
}
