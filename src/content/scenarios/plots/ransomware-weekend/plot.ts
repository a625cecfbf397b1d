import type { Plot } from "../../plot.ts";
import { BEGINNING } from "./beginning.ts";
import { CAUSES } from "./causes.ts";
import { DETAILS } from "./details.ts";
import { ESCALATION } from "./escalation.ts";
import { RECOVERY } from "./recovery.ts";
import { TWIST } from "./twist.ts";

export const PLOT: Plot = {
  id: "ransomware-weekend",
  threat: "ransomware",
  name: "Ransomware caught halfway on a holiday weekend, by an intruder who stays",
  title: ["The long weekend", "Back on Tuesday", "Three days off"],
  setting: [
    "It is the Friday before a Monday holiday, and nearly everyone who works for {client} had gone home by four. Tuesday will be busy: you have {bigDay}, and the payroll file must reach {bank} by three that afternoon if people are to be paid on Wednesday. {away.full}, who runs the payroll, set off at noon on a canoe trip that she has been planning for two years. She will have no signal until Tuesday night. You are on your way to wherever you spend a long weekend, and your phone is on the seat beside you.",
    "Monday is a holiday, and everyone at {client} has earned it. You have spent the week getting ready for {bigDay} on Tuesday. Wednesday is payday, which means that about {payroll} has to be approved at {bank} by three on Tuesday afternoon. Your {payrollJob}, {away.full}, has left the figures nearly done and gone canoeing, out of reach until Tuesday night. It is now Friday evening. The lights are off, the out-of-office replies are on, and you have just sat down to eat.",
  ],
  truth:
    "{gang} got in 17 days before the holiday. They hid two remote-control programs, took over a signed-in session for {away}’s mailbox, and on Wednesday night copied the personnel folder. Friday’s attack was meant to run unseen for three days, and {clerk} spoiled it by coming back for her keys. So they waited. Every update was copied to {away}, and they read each one. The weekend’s restore brought one of their programs back with it. On Tuesday they strike again, just ahead of the payroll deadline. They hold the staff’s files, and nothing about {customers}. Whether they are a sanctioned group is never settled. No choice prevents the second attack, but care makes it cheaper. Warn the sponsor beforehand: one inject concerns an employee hiding from an abusive ex-husband.",
  firstDay: "Friday",
  objectives: {
    command: "Take charge out of hours, with people scattered and one of them out of reach.",
    trust: "Decide what evidence is enough before relying on a system, a message or a helper.",
    people: "Keep staff paid, informed and safe while the work is disrupted.",
    duties: "Weigh costly choices against what the law and your other obligations allow.",
  },
  cast: {
    tech: ["he", "{itJob}"],
    away: ["she", "{payrollJob}"],
    clerk: ["she", "office assistant"],
    lead: ["he", "{frontline}"],
    accounts: ["he", "who helps with the accounts"],
    worker: ["she", "member of staff"],
    counsel: ["he", "outside lawyer"],
    responder: ["she", "outside investigator"],
  },
  details: DETAILS,
  causes: CAUSES,
  acts: { beginning: BEGINNING, escalation: ESCALATION, twist: TWIST, recovery: RECOVERY },
  alsoFound: "They had no need of the following, which I found along the way and which the next intruder may use:",
  hotwash:
    "At what moment over the weekend did you begin to believe that it was over, and what had you actually been shown by then?",
};
