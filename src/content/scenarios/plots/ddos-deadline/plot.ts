import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "ddos-deadline",
  threat: "ddos",
  name: "A flood in deadline week that drives people to a fake site",
  title: ["Five o’clock on Friday", "The busiest week of the year", "Please try again later"],
  setting: [
    "Most weeks, {client} could lose {portal} for an afternoon and few people would notice. This week is different. {bigWeek} You have spent a month telling {customers} to do it online, and the date is on every reminder that you have sent. Experience says that a few will act on Monday, most will wait until Thursday, and somebody will try at four minutes to five. It is Monday morning, and the last reminder has just gone out.",
    "You have had this Friday circled for months at {client}. {bigWeek} It used to mean paper, long lines and late nights. Then you moved it all to {portal}, and last year it went so smoothly that you did without the temporary help. {lead.full}, your {deskJob}, has taped a countdown to the wall. This Monday morning it says five days, and most of the {customers} who need to act have not yet started.",
  ],
  truth:
    "The flood is rented, and the $3,000 demand is there to make it look like a petty shakedown. The people behind it have built a copy of the sign-in and payment pages at {fakeDomain}. They keep the real site down so that {customers} will go looking for another way in, and they advertise the copy as the {org}’s backup site. From Tuesday afternoon, staff who want to help are giving out its address. Everyone who uses it hands over a password, many pay, and all of them get a receipt and stop worrying. So the complaints fall, which looks like success. The victims are the people who are not calling, and each believes that Friday’s deadline has been met. The {org}’s own network is never broken into.",
  firstDay: "Monday",
  objectives: {
    assess: "Work out what an attack is doing, and to whom, from partial and misleading signs.",
    defend: "Choose defenses under time pressure, knowing who will be shut out by each.",
    reach: "Keep {customers} reliably informed when the usual way of reaching the {org} is down.",
    repair: "Get people fairly through a fixed deadline, and put things right for those who miss it.",
  },
  cast: {
    tech: ["she", "{itJob}"],
    lead: ["he", "{deskJob}"],
    engineer: ["he", "support engineer at {host}"],
    banker: ["she", "fraud officer at {bank}"],
    analyst: ["he", "independent investigator"],
    clerk: ["she", "{accountsJob}"],
    seller: ["he", "account executive at {shieldFirm}"],
    reporter: ["she", "consumer reporter"],
    agent: ["he", "insurance broker"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "Before the next deadline comes around, I would see to these as well:",
  hotwash:
    "The people in the worst trouble were the ones who had stopped complaining. Where else does the {org} take silence to mean that all is well?",
};
