import type { Service } from "./shapes.ts";

export const TABLETOP_EXERCISES: Service = {
  path: "/tabletop-exercises",
  name: "Tabletop Exercises",
  headline: "A fire drill for the day your systems stop.",
  summary:
    "Your leaders sit at one table while a realistic cyber attack unfolds, and make the decisions they would face. Nothing is switched off, and nobody needs to be technical.",
  hasVideo: true,
  picture: "exercise",
  action: { label: "Schedule a Consultation", to: "/contact" },
  tabs: [
    {
      value: "scenario-design",
      label: "Scenario Design",
      heading: "The story is yours, down to the system names",
      text: "It is easy to wave away an attack on a made-up company. We write the scenario from the weak points we found in your business, so nobody at the table can say that it could not happen here.",
      points: [
        [
          "Your weak points",
          "If the backups sit beside the server they protect, the attacker in the story finds both.",
        ],
        ["Your worst week", "It strikes before payroll, at month end, or on the day the big order ships."],
        ["Your choices", "News comes in pieces, as it does in life, and what you decide changes what comes next."],
      ],
      exhibit: {
        title: "How a morning might run",
        note: "An illustration. We fit the agenda to your team.",
        columns: ["Time", "Part", "The question on the table"],
        rows: [
          ["9:00", "Briefing", "What do we want to learn today?"],
          ["9:10", "First signs", "Is this an incident, and who is in charge?"],
          ["9:45", "The demand", "Do we shut down, and would we ever pay?"],
          ["10:30", "Recovery", "What comes back first? Whom do we tell?"],
          ["11:05", "Debrief", "What do we change, and who will do it?"],
        ],
      },
    },
    {
      value: "executive-involvement",
      label: "Executive Involvement",
      heading: "The hardest calls are not technical ones",
      text: "Your IT provider can rebuild a server. They cannot decide to close for three days, refuse a ransom or call your largest customer. Those decisions are yours, and they go better the second time.",
      points: [
        ["Plain words", "We speak of patients, orders and cash. If a technical term comes up, we explain it."],
        [
          "Everyone answers",
          "Each person votes before the discussion, so the most senior voice is not the only one heard.",
        ],
        ["No grades for people", "We test the plan. “I don’t know” is the most useful thing you can say."],
      ],
      exhibit: {
        title: "Who should be at the table",
        columns: ["Seat", "What only they can decide"],
        rows: [
          ["Owner or chief executive", "Whether to close the doors, and whether to pay"],
          ["Finance", "How payroll is met, and when the insurer is called"],
          ["Operations", "What runs on paper, and what waits"],
          ["Legal or compliance", "Who must be told, and by when"],
          ["IT lead or provider", "What can be trusted, and how long repairs will take"],
        ],
      },
    },
    {
      value: "lessons-learned",
      label: "Lessons Learned",
      heading: "Every gap gets an owner and a deadline",
      text: "We record each decision as it is made, and close with a debrief while it is fresh. The report says what went well, where the room disagreed, and what will be different next time.",
      points: [
        ["A report you can forward", "One page for the board comes first, and the detail follows."],
        [
          "Proof for those who ask",
          "A separate record shows an insurer or auditor that you tested, and lists none of your weak points.",
        ],
        ["A mark to beat", "Next year’s exercise starts from this year’s gaps, and shows whether they closed."],
      ],
      exhibit: {
        title: "The kind of thing that comes to light",
        note: "Illustrations, not taken from any client.",
        columns: ["What the room found", "What was agreed"],
        rows: [
          ["The emergency phone list is on the locked server", "Print it, and keep a copy at each leader’s home"],
          ["Nobody may halt production without the owner", "Name a deputy, in writing"],
          ["The insurer must approve the response firm", "Get that approval now"],
          ["A full restore has never been timed", "Time one this quarter"],
        ],
      },
    },
  ],
  evidence: {
    heading: "What exercises have turned up",
    text: "A gap that is found at a table costs a few minutes of discussion. The same gap in a real incident is paid for by the hour.",
    statements: ["case_delay", "case_recovery", "case_budget"],
  },
  offersHeading: "Two exercises, for two rooms",
  offers: [
    {
      name: "Executive Tabletop Exercises",
      text: "The business decisions of a crisis: money, customers, staff, regulators and the press.",
      details: [
        ["For", "Owners, directors and department heads"],
        ["Where", "In your meeting room, or by video call"],
        ["You get", "A record of each decision, the gaps it showed, and who will close them"],
      ],
    },
    {
      name: "Technical Response Exercises",
      text: "The hands-on decisions: spotting the intruder, cutting them off, keeping evidence and restoring in the right order.",
      details: [
        ["For", "Your IT staff and outside providers, together"],
        ["Where", "At a table, with no live system touched"],
        ["You get", "Corrections to your response plan, and clear handovers between your people and theirs"],
      ],
    },
  ],
  closing: "Have your first cyber crisis on a date you choose.",
};
