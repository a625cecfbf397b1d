import type { Client } from "../../model/client.ts";
import type { CopiedFinding, Participant } from "../../model/exercise.ts";
import type { Passage } from "../../model/passage.ts";
import type { Profile } from "../../model/profile.ts";

export type ClientFacts = Pick<Client, "name" | "industry" | "size"> & Partial<Profile & Pick<Client, "contact_name">>;
export type StoryFinding = Pick<CopiedFinding, "id" | "title" | "riskLevel" | "control" | "fixed">;
export type PlanPassage = Passage & { document_id: string | null; document_name: string };

/** All that is known of the client and the room. */
export interface Brief {
  client: ClientFacts;
  findings: StoryFinding[];
  passages: PlanPassage[];
  participants: Participant[];
}

/** A profile that names no region is taken to be of a US client. */
export const isInTheUS = ({ regions = [] }: ClientFacts) =>
  regions.length === 0 || regions.some((region) => region.startsWith("US"));
