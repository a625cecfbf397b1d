import type { Sector } from "../../model/story.ts";
import type { SectorEntry } from "./sectors.ts";

/** Up to this many staff, a firm has no layer of managers and no accounts office. */
export const SMALLEST_FIRM_STAFF = 15;

export const OFFICE_JOBS = {
  smallest: { accountsJob: "part-time bookkeeper", payrollJob: "part-time bookkeeper" },
  larger: { accountsJob: "accounts assistant", payrollJob: "payroll administrator" },
};

/** What takes the place of a sector's words in such a firm. */
export const SMALLEST_FIRM_WORDS: Record<Sector, Partial<SectorEntry["words"]>> = {
  finance: { chief: "the principal", board: "the owners", frontline: "customer service assistant" },
  healthcare: { chief: "the lead physician", board: "the owners", frontline: "nurse" },
  technology: { chief: "the founder", board: "the owners", frontline: "support specialist" },
  manufacturing: { chief: "the owner", frontline: "lead machinist" },
  retail: { chief: "the owner", frontline: "senior sales assistant" },
  education: { frontline: "school secretary" },
  government: { frontline: "counter clerk" },
  law: { frontline: "paralegal" },
  accounting: { frontline: "tax preparer" },
  other: { chief: "the owner", frontline: "customer service assistant" },
};
