import { SOURCES } from "../sources.ts";
import type { Service } from "./shapes.ts";

export const RISK_DISCOVERY: Service = {
  path: "/risk-discovery",
  name: "Risk Discovery",
  headline: "Find the few weak points that matter.",
  summary:
    "We read the reports you already have, ask what they leave out, and tell you in plain words how an attacker would get in and which work would stop.",
  hasVideo: false,
  picture: "evidence",
  action: { label: "Request an Assessment", to: "/#contact" },
  tabs: [
    {
      value: "threat-modeling",
      label: "Threat Modeling",
      heading: "Who would come for you, and how",
      text: "Most attackers never chose you. They try every door and walk through the ones that open. We work out which of the common attacks fit the way you take orders, pay suppliers and keep records.",
      points: [
        ["Follow the money", "Who can change a supplier’s bank details, and who would notice?"],
        ["Follow the data", "Where do patient, customer and staff records live, and who else holds a copy?"],
        ["Count the doors", "Which vendors, former staff and home computers can still reach your systems?"],
      ],
      exhibit: {
        title: "Average loss per insurance claim, 2024",
        bars: [
          { label: "Ransomware: systems locked for a payment", value: 292, shown: "$292,000" },
          { label: "Money sent to a fraudster, before any is recovered", value: 185, shown: "$185,000" },
          { label: "An intruder in the company’s email", value: 35, shown: "$35,000" },
        ],
        source: SOURCES.coalition2025,
      },
    },
    {
      value: "vulnerability-assessment",
      label: "Vulnerability Assessment",
      heading: "From a 90-page report to a short list",
      text: "You may already have a security test, an audit or a scan that nobody had time to read. We read all of it, merge the repeats, and rank what is left. If you have none, we start with a conversation.",
      points: [
        [
          "Evidence for each finding",
          "We show the page or the answer it came from, so that your IT provider can check it.",
        ],
        [
          "What is missing, too",
          "A response plan that never mentions your insurer is a finding, though no scan will report it.",
        ],
        [
          "Handled with care",
          "Your documents can be analyzed on a laptop in your own office, with no connection to the internet.",
        ],
      ],
      exhibit: {
        title: "Simple measures go with fewer incidents",
        note: "These are correlations among insured organizations.",
        statements: [
          {
            figure: "Half",
            text: "as likely to have an incident when severe flaws are fixed within seven days",
            source: SOURCES.marsh2023,
          },
          {
            figure: "1.4 times",
            text: "less likely when all remote and sensitive access needs a second proof of identity",
            source: SOURCES.marsh2023,
          },
        ],
      },
    },
    {
      value: "business-impact",
      label: "Business Impact",
      heading: "How long could you manage without it?",
      text: "A flaw matters as much as the work it can stop. We go through your business one activity at a time, and set the outage you could bear beside the time a recovery would really take.",
      points: [
        ["What earns the money", "We find the handful of systems that each day’s income depends on."],
        ["When it starts to hurt", "An hour without scheduling is a nuisance. A week sends your patients elsewhere."],
        [
          "What you would do meanwhile",
          "A paper fallback that staff have tried is often the cheapest protection there is.",
        ],
      ],
      exhibit: {
        title: "The gap, at a 60-person factory",
        note: "An illustration. Yours is built from your own answers.",
        columns: ["Activity", "Can wait", "To restore", "Gap"],
        rows: [
          ["Production scheduling", "1 day", "6 days", "5 days"],
          ["Shipping and labels", "2 days", "4 days", "2 days"],
          ["Payroll", "5 days", "2 days", "None"],
          ["Drawings archive", "2 weeks", "Never tested", "Unknown"],
        ],
      },
    },
  ],
  questions: [
    [
      "We have an IT provider. Is this not their job?",
      "They keep things running, and we work with them. Nobody can review their own work, and the risks to the business are yours to weigh.",
    ],
    ["Will it disrupt our work?", "No. We read and we ask. Nothing is installed, and no system is attacked."],
    [
      "We have no reports or policies. Is that a problem?",
      "It is where many small firms start. A guided conversation gives us enough to begin.",
    ],
    [
      "Are we too small to be a target?",
      "Most attacks are automated, and find a weak password without knowing whose it is. Size changes the ransom more than it changes the method.",
    ],
  ],
  offersHeading: "Start short, or go deep",
  offers: [
    {
      name: "Executive Risk Assessment",
      text: "A first, honest look for a leader who wants to know where the business stands.",
      details: [
        ["Suits you if", "You have no security staff, or a customer or insurer has begun to ask questions"],
        ["You bring", "Yourself, and whoever looks after your computers"],
        ["You get", "Your main risks in order, each with a plain reason and a first step"],
      ],
    },
    {
      name: "Comprehensive Security Assessment",
      text: "A full review of your systems, suppliers, policies and plans, with the evidence attached.",
      details: [
        [
          "Suits you if",
          "You hold patient records under HIPAA or other regulated data, run several sites, or face an audit",
        ],
        ["You bring", "Any tests, scans, policies and contracts, in whatever state they are"],
        ["You get", "A discovery document with every finding, its source and its remedy"],
      ],
    },
  ],
  closing: "See your business as an intruder would.",
};
