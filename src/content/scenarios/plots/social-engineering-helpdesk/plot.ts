import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "social-engineering-helpdesk",
  threat: "social-engineering",
  name: "A junk mail flood, a fake IT caller and a supplier’s changed bank details",
  title: ["The nice woman from IT", "Who’s calling, please?", "Four thousand newsletters"],
  setting: [
    "It is Tuesday morning at {client}. {thisWeek} Your people are good on the phone. They pick up quickly, they try to be useful, and you have always praised them for it. When a computer misbehaves they call IT support, where {tech.full} has a name for getting them back to work in five minutes. Some of them have never met him. At ten to nine, somebody’s phone starts to buzz on a desk, and it does not stop.",
    "You run {client}, and you have a full week ahead. {thisWeek} Like most places, the {org} gets through its day on small acts of trust: a voice that sounds right, a name on a screen, a favor for a colleague in a hurry. Nobody thinks of these as decisions. It is Tuesday, a little after nine. {tech.full} is answering the IT support line, {clerk.full} has started on the week’s bills, and the inboxes seem busier than usual.",
  ],
  truth:
    "A fraud crew signs staff up to thousands of mailing lists, then calls them as “{caller} from IT” to offer help. The same woman calls the real IT support as {clerk}, who pays the bills, and has her account reset. In three hours she changes the bank details of {supplier} in {books}, exports the staff list, and tells the supplier to send its reminders to a look-alike address. The junk buries the notice of the change. The mailbox is recovered and the matter seems closed. Two payment runs, {payment} in all, go to the thieves, who stall the supplier until it stops delivering five weeks later. Nobody inside is dishonest.",
  firstDay: "Tuesday",
  objectives: {
    verify: "Agree how people prove who they are on the phone, whichever side is calling.",
    operate: "Keep serving {customers} while the usual ways of reaching one another are in doubt.",
    scope: "Judge how far an incident went, and on what evidence.",
    people: "Deal fairly with the people who end up paying for a trick.",
  },
  cast: {
    caller: ["she", "caller who says she is from IT"],
    tech: ["he", "{itJob}"],
    clerk: ["she", "{accountsJob}"],
    lead: ["he", "{frontline}"],
    owner: ["he", "owner of {supplier}"],
    examiner: ["she", "fraud investigator"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "I also came across weaknesses that these thieves did not need, though the next ones may:",
  hotwash:
    "At what moment did you first feel that it was over, and what would you have needed to see for that feeling to be right?",
};
