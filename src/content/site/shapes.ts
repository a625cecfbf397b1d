import type { SitePath } from "../../model/paths.ts";
import type { ClaimId } from "../../model/site.ts";

/** A published figure. `text` continues the sentence that `figure` begins. */
export interface Fact {
  figure: string;
  text: string;
  source: string;
}

/** A sourced fact, or one of the firm's own claims, which Settings can change or remove. */
export type Statement = Fact | ClaimId;

export type Exhibit = { title: string; note?: string } & (
  | { bars: { label: string; value: number; shown: string }[]; source: string }
  | { columns: string[]; rows: string[][] }
  | { statements: Statement[] }
);

export type Point = [name: string, text: string];

interface ServiceTab {
  value: string;
  label: string;
  heading: string;
  text: string;
  points: Point[];
  exhibit: Exhibit;
}

export interface Service {
  path: SitePath;
  name: string;
  headline: string;
  /** Also the page's description in search results. */
  summary: string;
  hasVideo: boolean;
  hasCalculator?: boolean;
  picture: "loss-curve" | "exercise" | "evidence" | "plan";
  action: { label: string; to: string };
  tabs: [ServiceTab, ServiceTab, ServiceTab];
  evidence?: { heading: string; text: string; statements: Statement[] };
  trail?: { heading: string; text: string; links: Point[] };
  questions?: Point[];
  offersHeading: string;
  offers: { name: string; text: string; details: Point[] }[];
  closing: string;
}
