import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "ransomware-monday",
  threat: "ransomware",
  name: "Ransomware on a Monday, then letters to the people on file",
  title: ["Nothing will open", "The note on every screen", "Until noon on Friday"],
  setting: [
    "It is early on a Monday at {client}, and most of you are still at home or on the road. {weekAhead} All of it runs through {system}, which also holds what the {org} knows about {recordCount} people: how to reach them, what they were promised, and things they told you because they had to. It was working when you left on Friday. None of you has thought about it since.",
    "When you went home on Friday, {client} had a full week laid out. {weekAhead} Nobody has printed much, because nobody needs to: the schedule, the phone numbers and the {records} are all a click away in {system}. Now it is Monday, a little after seven. {lead.full}, your {frontline}, likes to get in ahead of everyone else. She has hung up her coat, started the coffee and sat down at her desk.",
  ],
  truth:
    "A gang called {gang} got in eleven days before the story opens. It took over an administrator account, spent four nights copying the {records}, and set the locking off at 2:10 on Monday morning. Its note mentions only the locked files, so the room will treat this as an outage. From Wednesday the gang writes to {customers} in alphabetical order, shows each their own record and asks for $300. It has their addresses, while the {org}’s own list is locked. Paying buys a slow key and a pause in the letters. Nothing buys back the copy. The best rooms race the gang down the alphabet. Warn the sponsor beforehand: a leaked record may touch on illness or domestic abuse, and an employee may be harassed at home.",
  firstDay: "Monday",
  objectives: {
    contain: "Take charge in the first hours and decide how much to switch off on incomplete facts.",
    operate: "Keep the essential work going safely without computers, and bring it back in a sound order.",
    inform: "Tell the people who depend on the {org} what they need to know, in time for them to use it.",
    weigh: "Weigh a ransom demand against the evidence of what paying would and would not buy.",
  },
  cast: {
    lead: ["she", "{frontline}"],
    tech: ["he", "{itJob}"],
    responder: ["she", "incident investigator at {responseFirm}"],
    junior: ["he", "office assistant"],
    accounts: ["she", "{accountsJob}"],
    broker: ["he", "sales director at {rescueFirm}"],
    adjuster: ["she", "claims handler at the insurer"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "The gang had no need of these, but I found them along the way and the next one may:",
  hotwash:
    "For two days this looked like a story about your computers. What would you have done on Monday if you had known what Mrs. {surname} would open on Wednesday?",
};
