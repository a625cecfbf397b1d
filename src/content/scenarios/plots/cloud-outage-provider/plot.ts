import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "cloud-outage-provider",
  threat: "cloud-outage",
  name: "A hosted system goes dark, then comes back five days out of date",
  title: ["All systems operational", "Next update in two hours", "The green light"],
  setting: [
    "Four years ago {client} handed the running of {system} to {vendor}, and it has been one of your better decisions. There is no server to nurse, the updates arrive by themselves, and the longest interruption that anyone remembers lasted through one lunch. The newer staff have never done the job any other way. The contract comes up for renewal in two months, and nobody has seen a reason to discuss it. It is Tuesday morning, and the week is a full one. {thisWeek}",
    "Ask anyone at {client} what was agreed, what is owed or what happens next, and they will look it up in {system}. It holds what you know about some {recordCount} people. {vendor} hosts it, in a building that none of you has seen, under a contract that promises 99.9 percent availability and is due to renew in two months. You cleared out the old filing cabinets last spring. Today is Tuesday, and you have no slack to spare. {thisWeek}",
  ],
  truth:
    "Nobody attacked anyone. At 2:47 on Tuesday morning, a storage upgrade at {vendor} corrupted the database that holds the client’s records. The status page tests only the sign-in screen, so it stayed green. Each estimate was an engineer’s hope, passed on as a promise. After two days the vendor gave up on repair, loaded its last sound copy, from 11 on the previous Wednesday night, and declared the matter resolved. Everything entered from that Thursday through Monday was gone, and the screens looked perfectly normal. Staff trusted them for 29 hours. A later copy is eventually salvaged, but Monday afternoon is lost for good. The contract pays almost nothing, and {customers} hold the client responsible. Warn the sponsor that the story may touch on a bereavement, a custody order or a controlling ex-husband.",
  firstDay: "Tuesday",
  objectives: {
    working: "Keep the essential work going when nobody can say how long a disruption will last.",
    records: "Protect the privacy and accuracy of your records while working in unfamiliar ways.",
    candor: "Tell {customers} and others what they need to know, in time for them to act on it.",
    supplier: "Judge what a key supplier tells you, what it owes you and how far to depend on it.",
  },
  cast: {
    tech: ["she", "{itJob}"],
    lead: ["she", "{frontline}"],
    junior: ["he", "newest member of the office staff"],
    veteran: ["she", "longest-serving member of staff"],
    bookkeeper: ["he", "{accountsJob}"],
    rep: ["he", "account manager at {vendor}"],
    reviewer: ["he", "independent reviewer"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "I also noted these, which played no part this time and would follow you to any supplier:",
  hotwash:
    "Which did more harm, the two days when you knew that you had no records or the day when you thought that you had them, and which does your plan prepare you for?",
};
