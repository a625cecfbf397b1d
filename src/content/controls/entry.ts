import type { Control } from "../../model/control.ts";

type Range = [low: number, high: number];

export interface ControlEntry extends Pick<Control, "name" | "explanation" | "fix" | "prerequisites" | "csf"> {
  /**
   * US dollars in the first year, for a small, a mid-size and an enterprise client: licences and
   * outside help, without staff time. These are Muster's assumptions, and a workspace can set its own.
   */
  cost: [small: Range, midSize: Range, enterprise: Range];
}
