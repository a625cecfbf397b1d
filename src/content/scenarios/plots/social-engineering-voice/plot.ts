import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "social-engineering-voice",
  threat: "social-engineering",
  name: "A cloned voice and a false bank investigator",
  title: ["The deposit", "Thursday at noon", "While you were away"],
  setting: [
    "For three months {client} has been quietly arranging to buy {deal}. {whyItMatters} Only a handful of you know, and the seller insists that it stay that way. A deposit of {payment} is due by five on Wednesday, and a second payment of {payment*1.5} by noon on Thursday. Today is Tuesday. {Chief} is traveling to {trip}, has been out of reach since breakfast, and will be joining you by phone until Wednesday night.",
    "It is Tuesday of the week in which {client} buys {deal}. {whyItMatters} You have kept it from the staff and kept the money ready: {payment} as a deposit by five on Wednesday, then {payment*1.5} by noon on Thursday. The seller has another offer and has mentioned it twice. {Chief} left early this morning for {trip} and is due back on Wednesday night. Until then, anything that needs that signature has to be settled by phone.",
  ],
  truth:
    "A gang has been reading the mailbox of {clerk.full}, the {accountsJob}, for five weeks. It learned the deal, the sums and the travel plans there, and copied {chief}’s voice from {voiceSource}. When the fraud is reported, the bank e-mails her a case number and the name of its investigator, {investigator.full}. The gang hides that e-mail, tells the bank that the wire was good after all, and phones the {org} under his name. Everyone who deals with “{investigator}” before Thursday morning is dealing with the thief, who is buying time to move the deposit and steering the second payment. {clerk} is innocent. Play the impostor as the most competent, reassuring person in the story.",
  firstDay: "Tuesday",
  objectives: {
    recall: "Act in the hours after a false payment, while the money can still be reached.",
    commit: "Keep a deal and the week’s bills on course when the cash is in doubt.",
    verify: "Settle what counts as proof before anyone acts on an instruction.",
    account: "Find out how far a fraud reached, and deal fairly with the people it touched.",
  },
  cast: {
    clerk: ["she", "{accountsJob}"],
    investigator: ["he", "fraud investigator at {bank}"],
    tech: ["he", "{itJob}"],
    seller: ["she", "the seller"],
    lead: ["she", "{frontline}"],
    elder: ["he", "speaking for {board}"],
    examiner: ["she", "forensic accountant"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "I came across the following along the way, and so may the next thief:",
  hotwash: "At what point did you begin to trust the man from the bank, and what had he actually proved by then?",
};
