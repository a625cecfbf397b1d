import type { ReadyFor } from "../../engagement.ts";

export type Briefing = ReadyFor<"board-briefing">;

/** Such as "1 action is" or "2 actions are". */
export const counted = (count: number, one: string, many: string) =>
  `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
