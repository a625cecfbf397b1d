import type { Point } from "./shapes.ts";

export const THREATCAPTAIN = {
  headline: "Prepare for the Real Thing",
  summary:
    "A ThreatCaptain report estimates what a breach would cost your business. We build an exercise around that figure, so that your leaders find out what they would do about it.",
  differences: [
    {
      name: "Quantifiable Impact",
      question: "How much, and how likely?",
      text: "The report gives a breach cost, a probability and a risk score. We set them beside our own estimate, so you can see where the two agree and why they differ.",
    },
    {
      name: "Leadership Alignment",
      question: "Do we all see the same risk?",
      text: "The owner, the finance lead and the IT provider often carry three different pictures of the danger. One figure on the table gives them the same thing to argue about.",
    },
    {
      name: "Practical Readiness",
      question: "What do we do about it?",
      text: "The report’s gaps become turns in your exercise, and its recommendations go into your improvement plan, each with an owner and a date.",
    },
  ],
  leaders: [
    [
      "If you own the business",
      "You learn whether one incident could close you, and which few steps make that less likely.",
    ],
    [
      "If you hold the budget",
      "You can weigh a security quote against the loss it prevents, and your policy limit against the likely bill.",
    ],
    [
      "If you run operations",
      "You see what each day of downtime costs, and agree beforehand on what comes back first.",
    ],
    ["If you sit on the board", "You get one page to question, and a record that the risk was examined and decided."],
  ] satisfies Point[],
  credit: "ThreatCaptain is a breach-impact reporting platform made by another company, which owns the name.",
};
