import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "phishing-payday",
  threat: "phishing",
  name: "A flood of benefits e-mails hides the theft of wages and tax forms",
  title: ["Please confirm your benefits", "Return to sender", "From someone you know"],
  setting: [
    "It is Tuesday, in the last days of the month, and nothing is wrong at {client}. {busyWeek} Nearly all of that will be done by e-mail, with people who open whatever you send because your name is on it.\n\nIt is also the time of year when staff renew their benefits, so everyone has been told to watch for a form and to deal with it promptly. You have a full calendar, a cup of coffee and twenty minutes before your first meeting.",
    "You have spent years teaching people that a message from {client} is worth opening. This week you are counting on it. {busyWeek}\n\nThe month ends on Thursday, and the usual chores are stacked behind the real work: bills to approve, time off to sign, and the yearly benefits renewal, which staff have twice been reminded not to leave until the last minute. It is Tuesday morning. On the way in, you notice that your phone has been unusually busy.",
  ],
  truth:
    "Last Thursday {lead.full} signed in to a false benefits page. On Monday the thieves used her mailbox to catch three colleagues, among them {clerk.full}, who runs payroll. That night they entered the payroll service as him, changed four people’s bank accounts and downloaded the tax and identity forms of all staff, past and present. On Tuesday they set three mailboxes sending thousands of messages and kept his silent. The flood got the {org}’s mail blocked and held everyone’s attention while the pay run was approved. On Friday $8,640 in wages goes to prepaid cards. Nobody inside is dishonest, and the theft is over before the first inject. One outcome in “Before the next payday” touches on domestic abuse: warn the sponsor beforehand.",
  firstDay: "Tuesday",
  objectives: {
    contain: "Take back stolen accounts and establish everything they could reach.",
    communicate: "Keep working, and stay believable to outsiders, when your own e-mail cannot be trusted.",
    people: "Deal fairly with the people who are deceived, blamed or harmed.",
    duties: "Work out who must be told, by whom and how soon.",
  },
  cast: {
    tech: ["he", "{itJob}"],
    lead: ["she", "{frontline}"],
    clerk: ["he", "{payrollJob}"],
    renter: ["she", "{renterJob}"],
    elder: ["he", "{elderJob}"],
    outsider: ["she", "{outsiderJob}"],
    banker: ["he", "fraud officer at {bank}"],
    leaver: ["she", "former employee"],
    examiner: ["she", "outside investigator"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "I came across these as well, and would put them right before the same people try you again:",
  hotwash:
    "At what moment could someone in this room first have asked why the thieves chose benefits as their subject, and what was holding your attention instead?",
};
