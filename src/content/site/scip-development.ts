import type { Service } from "./shapes.ts";

export const SCIP_DEVELOPMENT: Service = {
  path: "/scip-development",
  name: "Improvement Plan",
  headline: "A security plan that fits your budget.",
  summary:
    "Your Strategic Cybersecurity Improvement Plan, or SCIP, turns everything we found into a short list of actions, each with a reason, a cost, an owner and a date.",
  hasVideo: true,
  picture: "plan",
  action: { label: "Begin Your Strategy", to: "/#contact" },
  tabs: [
    {
      value: "investment-prioritization",
      label: "Investment Prioritization",
      heading: "The most protection for the next dollar",
      text: "Forty findings rarely need forty projects, because one fix often closes several. We group them, price each fix, and choose the set that removes the most loss for the money you have.",
      points: [
        ["You name the budget", "We show what it buys, and what a little more or less would change."],
        ["Obligations come first", "What the law, your insurer or a customer requires stays in the plan."],
        ["Time is a cost too", "Each action shows the staff effort it takes, as well as the invoice."],
      ],
      exhibit: {
        title: "What $20,000 might buy",
        note: "An illustration. Prices depend on your size and your systems.",
        columns: ["Action", "Findings closed", "First year"],
        rows: [
          ["A second proof at every sign-in", "7", "$3,000"],
          ["A backup that intruders cannot erase", "4", "$6,000"],
          ["A call-back rule for payments", "2", "$0"],
          ["Alerts watched around the clock", "9", "$11,000"],
        ],
      },
    },
    {
      value: "risk-documentation",
      label: "Risk Documentation",
      heading: "Show that you knew, and what you did about it",
      text: "After an incident, the insurer, the regulator and the board all ask whether you took reasonable care. The plan is your answer, written and dated beforehand.",
      points: [
        [
          "One decision for each risk",
          "You reduce it, pass it on or live with it, and the plan says who chose and why.",
        ],
        [
          "A trail to the evidence",
          "Any action leads back to the finding behind it, and to the page where we found that.",
        ],
        [
          "Terms that auditors know",
          "Actions are matched to the Cybersecurity Framework of the US National Institute of Standards and Technology.",
        ],
      ],
      exhibit: {
        title: "Three ways to settle a risk",
        columns: ["Decision", "When it makes sense", "For instance"],
        rows: [
          ["Mitigate", "The fix costs less than the loss it prevents", "Keep one backup offline"],
          ["Transfer", "The loss is rare, and too large to carry", "Raise the policy’s limit for fraud"],
          ["Accept", "The fix costs more than the loss", "Keep the old label printer one more year"],
        ],
      },
    },
    {
      value: "roadmap-development",
      label: "Roadmap Development",
      heading: "In an order that a small team can keep up with",
      text: "Your people have other jobs. We spread the work over a year, put the quick and cheap fixes first, and keep the disruptive ones out of your busy season.",
      points: [
        [
          "First things first",
          "You cannot protect every computer until you have a list of them, so the list comes earlier.",
        ],
        ["Tied to your calendar", "What the insurer will ask about is done before the renewal."],
        ["Checked a year on", "The next exercise tests the fixes, and the plan is brought up to date."],
      ],
      exhibit: {
        title: "The shape of a first year",
        columns: ["When", "The aim", "Typical work"],
        rows: [
          ["First 30 days", "Shut the open doors", "Sign-in protection, unused accounts, a call list"],
          ["By 90 days", "Be able to recover", "Protected backups, a timed restore"],
          ["By 6 months", "Notice sooner", "Monitoring, staff training"],
          ["By 12 months", "Prove that it works", "Supplier reviews, a second exercise"],
        ],
      },
    },
  ],
  trail: {
    heading: "Ask “why?” of any line, and get an answer",
    text: "Nothing is in the plan because it is on a standard list. Each action can be followed back to something you saw or sent us.",
    links: [
      ["The action", "Keep one backup that nobody can erase, by April."],
      ["Because, in the exercise", "The team chose to pay, since there was nothing to restore from."],
      ["Because we had found", "One stolen password would open the server and its backups."],
      ["Because your audit said so", "On page 47, in a sentence that was easy to miss."],
    ],
  },
  offersHeading: "Where a plan can take you",
  offers: [
    {
      name: "Security Program Development",
      text: "The few habits that keep a business safe after the consultants have gone.",
      details: [
        ["Suits you if", "Nobody is in charge of security"],
        ["It covers", "Who is responsible, short policies, training, and a response plan that has been tried"],
        ["You get", "A yearly calendar, and a page of measures for the board"],
      ],
    },
    {
      name: "Technology Transformation",
      text: "A safe route off the systems that you have outgrown, or that their makers no longer repair.",
      details: [
        ["Suits you if", "You are moving to the cloud, merging, or nursing an old server"],
        ["It covers", "What to replace, what to fence off, and what to ask of each vendor"],
        ["You get", "A costed order of work that keeps the business running throughout"],
      ],
    },
  ],
  closing: "Know what to do on Monday, and what can wait.",
};
