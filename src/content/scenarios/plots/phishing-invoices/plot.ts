import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "phishing-invoices",
  threat: "phishing",
  name: "Mailbox takeover and a diverted payment",
  title: ["Paid in full", "Sixty days past due", "Please update your records"],
  setting: [
    "It is Tuesday morning in the last week of the month at {client}. The largest sum you are waiting for is {payment} from {payer}, for {debt}. They have always paid, though seldom early. {cashNeed} The bills go out from {clerk.full}, who has done the job for years and knows most of the people who pay them by their first names. Her last two e-mails to {payer} went unanswered, so on Friday she put a polite overdue notice in the mail.",
    "You are closing the month at {client}, and one line on the list of unpaid bills is larger than any other: {payment}, owed by {payer} for {debt}. Nobody is worried about it. {clerk.full}, your billing clerk, has been trading friendly e-mails with their office for years, and when her last two went unanswered she sent a reminder on paper. Still, you would like the money this week. {cashNeed} It is Tuesday, and the phones have just started.",
  ],
  truth:
    "Nine weeks before the first call, thieves got into {chief}’s mailbox and attached an app that copies everything in it. There they learned who owed what. Four weeks later they took over {clerk}’s mailbox, hid her incoming replies and sent new bank details inside real conversations. {payer} wired them {payment}. Resetting {clerk}’s password closes only the mailbox that everyone can see. Through the other, the thieves follow the response, read the lawyer’s advice and try to collect the settlement as well. They hold six years of attachments about {customers}. {clerk}, whom people will suspect, had no part in it. Let the room blame her if it wants to: the last report sets that right.",
  firstDay: "Tuesday",
  objectives: {
    money:
      "Act fast enough on a diverted payment to stop the next one, and warn the right people by a route they can trust.",
    scope: "Establish how far a break-in went before calling it over.",
    loss: "Decide who bears a loss that two honest parties each blame on the other.",
    people: "Deal fairly and promptly with the people who are harmed or suspected.",
  },
  cast: {
    clerk: ["she", "{accountsJob}"],
    controller: ["he", "controller at {payer}"],
    tech: ["he", "{itJob}"],
    lawyer: ["she", "your outside lawyer"],
    investigator: ["she", "investigator hired by your lawyer"],
    banker: ["he", "fraud officer at {bank}"],
    lead: ["she", "{frontline}"],
    small: ["he", "{smallPayer}"],
    ally: ["she", "payments clerk at {otherPayer}"],
    victim: ["she", "a {customer}"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "These thieves had no need of the other weaknesses I came across, but the next ones may:",
  hotwash:
    "Think back to what was said about {clerk} in the first half hour. What did you know then, what did you assume, and what would have made you look at a second mailbox sooner?",
};
