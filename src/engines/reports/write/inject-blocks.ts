import type { Step } from "../../../model/exercise-step.ts";
import { shownStep } from "../../../model/run/shown-step.ts";
import { firstMinuteOf, storyClock } from "../../../model/story-time.ts";
import { capitalize } from "../../../model/text.ts";
import { isHeld } from "../../run/course.ts";
import { blocksOf, bold, paragraph } from "../blocks.ts";
import type { Exercise } from "./exercise-day.ts";
import { typedBlocks } from "./typed-blocks.ts";

/** A step's inject as the players get it. It is made from `shownStep`, which holds nothing of the facilitator's. */
export function injectOf(step: Step, { steps, participants }: Exercise) {
  const { description, inject } = shownStep(step, participants);
  const isAlone = isHeld({ shared: [] }, step);
  return {
    channel: inject?.channel,
    isAlone,
    envelope: {
      When: step.story_minute !== null && storyClock(step.story_minute, firstMinuteOf(steps)),
      From: inject?.from && capitalize(inject.from),
      To: inject && `${inject.to}${isAlone ? ", alone" : ""}`,
      Subject: inject?.subject,
    },
    message: blocksOf(
      typedBlocks(description),
      inject?.detail && paragraph([bold("Technical detail. "), inject.detail], "quote"),
    ),
  };
}
