import type { Step } from "../../../model/exercise-step.ts";
import { shownStep } from "../../../model/run/shown-step.ts";
import { mainPath, stepAfter, stepsAfter } from "../../../model/step-paths.ts";
import { CHANNEL_NAMES } from "../../../model/story.ts";
import { joinedByDots, letterOf } from "../../../model/text.ts";
import { blocksOf, bold, list, note, paragraph, section, splitParagraphs } from "../blocks.ts";
import type { ReadyFor } from "../engagement.ts";
import type { Block, Deck, Slide } from "../model.ts";
import { agenda } from "../write/agenda.ts";
import { type Exercise, exerciseFront } from "../write/exercise-day.ts";
import { injectOf } from "../write/inject-blocks.ts";
import { typedBlocks } from "../write/typed-blocks.ts";

const END = "end";

const slideOf = (title: string, blocks: Block[]): Slide[] => (blocks.length > 0 ? [{ title, blocks }] : []);

/** Only what `shownStep` lets the room see. */
function slidesOfStep(step: Step, exercise: Exercise): Slide[] {
  const { title, description, inject, questions, options } = shownStep(step, exercise.participants);
  const { envelope, isAlone } = injectOf(step, exercise);
  const kicker = joinedByDots(`Step ${step.order}`, envelope.When);
  const isForAll = step.questions.every(({ role }) => !role);
  const asked = list(
    questions.map(({ who, text }) => (isForAll ? text : [{ text: `${who}: `, bold: true, tone: "accent" }, text])),
  );
  const telling: Slide = inject
    ? {
        kicker: joinedByDots(kicker, CHANNEL_NAMES[inject.channel]),
        title,
        blocks: blocksOf(
          note([envelope.From && `From: ${envelope.From}`, `To: ${inject.to}`].filter(Boolean).join("\n")),
          inject.subject && paragraph(bold(inject.subject)),
          typedBlocks(description),
          section(2, "Technical detail", typedBlocks(inject.detail)),
        ),
        aside: asked,
      }
    : { kicker, title, blocks: blocksOf(typedBlocks(description), section(2, "To discuss", asked)) };
  const choices = options.map(({ label }, index) =>
    paragraph([{ text: `${letterOf(index)}. `, bold: true, tone: "accent" }, label]),
  );
  return [
    ...(isAlone ? [{ kicker, title: `This one is for ${inject?.to} alone. What do they tell you?`, blocks: [] }] : []),
    telling,
    ...(choices.length > 0
      ? [{ kicker: joinedByDots(kicker, title), title: "What do you decide?", blocks: choices }]
      : []),
  ];
}

const linkTo = (next: Step | undefined, lead: string) => ({
  label: `${lead} ${next ? `step ${next.order}` : "the end"}`,
  anchor: next?.id ?? END,
});

/** Where the facilitator can go from a step. The labels give nothing away. */
function linksFrom(step: Step, steps: Step[]) {
  return stepsAfter(steps, step).map((next, _, { length }) => {
    const choices = step.options.flatMap((option, at) => (stepAfter(steps, step, option) === next ? letterOf(at) : []));
    return linkTo(next, length > 1 ? `After ${choices.join(" or ")}, go to` : "Go on to");
  });
}

/**
 * The steps that every room takes, then the rest: hidden, and reached by a link. From one hidden slide PowerPoint
 * goes on to the next, so each of those steps ends on a slide that stops it.
 */
function story(exercise: Exercise): Slide[] {
  const { steps } = exercise;
  const main = mainPath(steps);
  const opened = (step: Step) =>
    slidesOfStep(step, exercise).map((slide, at) => ({ ...slide, anchor: at === 0 ? step.id : undefined }));

  const shown = main.flatMap((step, at) => {
    const isStraight = stepsAfter(steps, step).every((next) => next === main[at + 1]);
    const links = isStraight ? undefined : linksFrom(step, steps);
    return opened(step).map((slide, at, { length }) => (at === length - 1 ? { ...slide, links } : slide));
  });
  const hidden = steps
    .filter((step) => !main.includes(step))
    .flatMap((step) => [
      ...opened(step),
      { kicker: `After step ${step.order}`, title: "The story goes on", blocks: [], links: linksFrom(step, steps) },
    ]);
  return [
    ...shown,
    { anchor: END, kicker: "The exercise is over", title: "Thank you", blocks: [] },
    ...hidden.map((slide) => ({ ...slide, isHidden: true })),
  ];
}

export default function exerciseSlides(engagement: ReadyFor<"slides">): Deck {
  const { exercise, texts } = engagement;
  const slides = story(exercise);
  // The scenario leads into the first inject, so a briefing comes before it.
  const start = slides.findIndex(
    ({ anchor }) => anchor && exercise.steps.find(({ id }) => id === anchor)?.phase !== "briefing",
  );
  return {
    form: "deck",
    front: {
      ...exerciseFront("slides", engagement),
      title: exercise.title,
      subtitle: "Welcome to the tabletop exercise",
    },
    isDark: true,
    slides: [
      ...slideOf(
        "Objectives",
        list(
          exercise.objectives.map(({ text }) => text),
          true,
        ),
      ),
      ...slideOf("Ground rules", list(splitParagraphs(texts.ground_rules))),
      ...slideOf("Agenda", agenda(exercise)),
      ...slides.toSpliced(start, 0, ...slideOf("The opening situation", typedBlocks(exercise.scenario))),
    ],
  };
}
