import { SOURCES } from "../sources.ts";
import type { Service } from "./shapes.ts";

export const FINANCIAL_IMPACT: Service = {
  path: "/financial-impact",
  name: "Financial Impact",
  headline: "What would a breach cost you, in dollars?",
  summary:
    "We work out what a cyber incident would cost your business, how much of it your insurance would pay, and which spending would reduce it most.",
  hasVideo: true,
  hasCalculator: true,
  picture: "loss-curve",
  action: { label: "Get Your Cost Estimate", to: "/contact" },
  tabs: [
    {
      value: "breach-cost",
      label: "Breach Cost Analysis",
      heading: "The bills arrive in three waves",
      text: "An industry average says little about a 60-person clinic or machine shop. We start from your revenue, your payroll and the records you hold, and give you a range: the likely case, and the one that would hurt.",
      points: [
        ["The first week", "Investigators and lawyers bill by the hour, while your staff are paid to wait."],
        [
          "The first quarter",
          "Systems are rebuilt, orders are caught up, and everyone whose data was exposed gets a letter.",
        ],
        ["The year after", "Regulators ask questions, some customers leave, and the insurance renewal costs more."],
      ],
      exhibit: {
        title: "What goes on the bill",
        statements: ["response_rate", "legal_rate", "notification_cost", "downtime", "fines", "churn", "stock_drop"],
      },
    },
    {
      value: "insurance",
      label: "Cyber Insurance Coverage",
      heading: "A $1 million policy does not always pay $1 million",
      text: "We run each likely incident through the wording of your own policy, and show the part that stays with you. You take that page to your broker before the renewal.",
      points: [
        [
          "Lower limits inside the limit",
          "Fraud and ransom payments often have a cap of their own, far below the figure on the front page.",
        ],
        [
          "Hours that do not count",
          "Coverage for lost income starts only after a waiting period, so a short outage may be yours alone.",
        ],
        [
          "What you promised",
          "If the application said that everyone signs in with multi-factor authentication (a second proof, such as a code), we check that everyone does.",
        ],
      ],
      exhibit: {
        title: "What insurance leaves with you",
        statements: [
          {
            figure: "31%",
            text: "of incident costs were not paid by insurers, at insured firms with revenue under $2 billion",
            source: SOURCES.netDiligence2025,
          },
          { figure: "4%", text: "of those firms’ claims reached $1 million", source: SOURCES.netDiligence2025 },
          "premium_rise",
        ],
      },
    },
    {
      value: "investments",
      label: "Security Investments",
      heading: "Judge security as you would any other purchase",
      text: "Each safeguard has a price, and removes some of your likely loss. With both on one page, you can see which quotes to sign, which to put off, and when you have spent enough.",
      points: [
        [
          "Start with what you own",
          "Your email and office software probably include protection that nobody has switched on.",
        ],
        [
          "Count each saving once",
          "Two products that stop the same attack do not save you twice, and our figures allow for that.",
        ],
        ["Accept some risks", "When the cure costs more than the loss, we say so, and put your decision on record."],
      ],
      exhibit: {
        title: "What preparation is worth",
        statements: [
          "mature_programs",
          {
            figure: "$1.49 million",
            text: "lower breach costs, on average, where response plans were thorough and well tested, in a study of organizations of all sizes",
            source: SOURCES.ibm2023,
          },
        ],
      },
    },
  ],
  evidence: {
    heading: "The headline figures, and the one nearer to yours",
    text: "The averages in the news count only serious data breaches. Count every insured incident at a small firm, and the average is far lower. It still runs to six figures.",
    statements: [
      { figure: "$4.45 million", text: "for a data breach, on average, worldwide", source: SOURCES.ibm2023 },
      {
        figure: "$10.93 million",
        text: "for one in healthcare, the costliest industry",
        source: SOURCES.ibm2023,
      },
      "small_business_breach",
      {
        figure: "$139,000",
        text: "for the average insured incident at firms with revenue under $50 million",
        source: SOURCES.netDiligence2024,
      },
    ],
  },
  offersHeading: "Three questions we can answer for you",
  offers: [
    {
      name: "Cost Quantification",
      text: "How much could we lose, and how likely is that in a given year?",
      details: [
        ["You bring", "Revenue, headcount, and a rough count of the records you hold"],
        ["You get", "A range for each kind of incident, with every source and assumption shown"],
      ],
    },
    {
      name: "Insurance Analysis",
      text: "If that happened tomorrow, how much of it would our policy pay?",
      details: [
        ["You bring", "Your policy and your last application"],
        ["You get", "The uninsured share of each incident, and the questions to ask your broker"],
      ],
    },
    {
      name: "Investment Planning",
      text: "We have this much to spend. Where does it do the most good?",
      details: [
        ["You bring", "A budget, and any quotes on your desk"],
        ["You get", "A ranked list, with the cost and the loss removed beside each item"],
      ],
    },
  ],
  closing: "Know the number before someone else names it.",
};
