import { SOURCES } from "../sources.ts";
import type { Point } from "./shapes.ts";

export const HOME = {
  headline: "Rehearse the bad day before it comes.",
  summary:
    "We help small and mid-sized businesses find their weak points, put a dollar figure on them, and practice for a cyber attack. You leave with a plan you can afford.",
};

export const EXPLAINER = [
  {
    value: "what",
    label: "What",
    heading: "A drill, held around a table",
    text: "A tabletop exercise is a guided conversation. Your leaders sit at one table, we describe an attack on your business as it unfolds, and they decide what to do at each turn. No system is touched, and nobody needs to be technical.",
  },
  {
    value: "why",
    label: "Why",
    heading: "Because the first hours are spent on decisions",
    text: "Who may shut the systems down? Does the insurer have to agree? What do you tell customers? Each question takes minutes to settle on a calm morning. In a real incident, the business stands still until someone answers it.",
  },
  {
    value: "how",
    label: "How",
    heading: "From your own documents, in your own room",
    text: "We read what you have and ask about the rest. Then we write a scenario around the weak points we found, run it with your team in person or by video, and turn what it shows into a costed plan.",
  },
];

export const STAGES = [
  {
    name: "Assess",
    text: "We find where an attacker would get in, and what that would cost you.",
    links: [
      { label: "Risk discovery", to: "/risk-discovery" },
      { label: "Financial impact", to: "/financial-impact" },
    ],
  },
  {
    name: "Simulate",
    text: "Your team meets that very attack, while mistakes are still free.",
    links: [{ label: "Tabletop exercises", to: "/tabletop-exercises" }],
  },
  {
    name: "Improve",
    text: "Each gap gets a fix, a price, an owner and a date.",
    links: [{ label: "The improvement plan", to: "/scip-development" }],
  },
] as const;

export const INDUSTRY_COSTS = {
  note: "Average cost of an insured incident at organizations with revenue under $2 billion, 2019 to 2023.",
  source: SOURCES.netDiligence2024,
  rows: [
    { name: "Healthcare", cost: 261_000, story: "The waiting room is full, and nobody can open a chart." },
    { name: "Manufacturing", cost: 250_000, story: "The machines are fine, but nothing can tell them what to make." },
    { name: "Professional Services", cost: 235_000, story: "A client calls to ask why their files are for sale." },
    { name: "Retail", cost: 224_000, story: "Card payments stop on the busiest weekend of the year." },
    { name: "Financial Services", cost: 207_000, story: "A transfer goes out on an email that the client never sent." },
    { name: "Government", cost: 147_000, story: "Permits and billing are down, and the council meets tonight." },
  ],
};

export const DIFFERENCES: Point[] = [
  [
    "Built on your business",
    "The scenario comes from your own audits, systems and suppliers. Every twist can be traced to something we found.",
  ],
  [
    "Measured in dollars",
    "“High risk” is hard to budget for. We give you a range of loss, with the source of each figure and every assumption marked.",
  ],
  ["Made for leaders", "We talk about payroll, patients and orders. If you can run the business, you can take part."],
  [
    "Written while it is fresh",
    "The report and the plan are drafted from the exercise itself, so you have them while everyone still remembers.",
  ],
];

export const PROCESS = [
  {
    name: "Requirements Gathering",
    text: "We learn how you earn your money, what worries you, and who is asking for proof.",
    yours: "One conversation, and any reports you have",
  },
  {
    name: "Discovery Document",
    text: "We write up your weak points, the evidence for each, and what an incident could cost.",
    yours: "Read it, and correct us",
  },
  {
    name: "Tabletop Exercise",
    text: "We lead your team through an attack built on those findings, in person or remote.",
    yours: "Bring the people who decide",
  },
  {
    name: "Strategic Cybersecurity Improvement Plan",
    text: "We deliver the fixes in order, fitted to your budget.",
    yours: "Put a name beside each one",
  },
];

/** What each co-founder's role covers, shown until Settings has a biography. */
export const FOUNDER_DUTIES = [
  "Works out what an incident would cost you, reads the small print of your insurance, and makes sure that the plan fits the budget.",
  "Writes the scenario from your weak points, leads the room through it, and turns each stumble into something that can be fixed.",
] as const;
