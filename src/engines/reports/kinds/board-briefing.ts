import { frontOf, type ReadyFor } from "../engagement.ts";
import type { Deck } from "../model.ts";
import { exerciseResults } from "../write/board/exercise.ts";
import { badYear, insuranceGap, lossSources, whereWeStand, worstFindings } from "../write/board/exposure.ts";
import { decisionsAsked, leftOut, planEffect, roadmap } from "../write/board/plan.ts";

export default function boardBriefing(engagement: ReadyFor<"board-briefing">): Deck {
  return {
    form: "deck",
    front: frontOf("board-briefing", engagement, "Cyber risk: where we stand, and what to do about it"),
    isDark: false,
    slides: [
      whereWeStand,
      badYear,
      lossSources,
      insuranceGap,
      worstFindings,
      exerciseResults,
      planEffect,
      roadmap,
      leftOut,
      decisionsAsked,
    ].flatMap((write) => write(engagement)),
  };
}
