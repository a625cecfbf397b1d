import { CHANNEL_NAMES } from "../../../model/story.ts";
import { joinedByDots } from "../../../model/text.ts";
import { blocksOf, facts, heading, paragraph } from "../blocks.ts";
import type { ReadyFor } from "../engagement.ts";
import type { Cards } from "../model.ts";
import { cardLabelsOf, exerciseFront } from "../write/exercise-day.ts";
import { injectOf } from "../write/inject-blocks.ts";

const NO_CARDS = { label: "No cards", blocks: [paragraph("This exercise has no step with anything to hand out.")] };

export default function injectCards(engagement: ReadyFor<"inject-cards">): Cards {
  const { exercise } = engagement;
  const cards = [...cardLabelsOf(exercise.steps)].map(([step, label]) => {
    const { channel, envelope, message } = injectOf(step, exercise);
    const { When, ...people } = envelope;
    const title = joinedByDots(channel ? CHANNEL_NAMES[channel] : "Update", When);
    // A card that is found on a desk must not be taken for real.
    return { label: `${label} · Exercise only`, blocks: blocksOf(heading(2, title), facts(people), message) };
  });
  return {
    form: "cards",
    front: exerciseFront("inject-cards", engagement),
    cards: cards.length > 0 ? cards : [NO_CARDS],
  };
}
