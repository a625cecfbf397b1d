import type { PrintedMarking, StandardTexts } from "../../model/deliverable.ts";

/** What the documents say until a workspace words it for itself. A blank line divides paragraphs. */
export const STANDARD_TEXTS: StandardTexts = {
  about: "",
  discovery_method:
    "We read the documents and answers that you gave us, and listed each weakness that they show, with the place where it stands. We did not test your systems.\n\nA finding keeps the rating that its source gave it, unless we changed it. Advice that does not come from the source is marked as ours.",
  estimate_method:
    "The figures come from simulating many possible years. How often incidents happen and what they cost follow published studies of insurance claims and breaches, adjusted for your industry, size, records and controls.\n\nThey are estimates, for comparing choices, and not forecasts. Each figure behind them shows its source or is marked as an assumption.",
  ground_rules:
    "Answer with the people, money and tools that you have today.\n\nNobody is being graded. “I don’t know” is a useful answer.\n\nIf you would call someone, say who, and where you would find the number.\n\nIf part of the story seems unlikely, go along with it and tell us at the end.\n\nVotes and the survey are recorded without names. Do not act on anything in the story outside this room.",
  exercise_method:
    "A tabletop exercise is a guided discussion of an invented incident. No system was touched, so it shows how people would decide, and not whether the technology would hold.\n\nThe facilitator rates each objective on the four-point scale of the US Homeland Security Exercise and Evaluation Program. The ratings describe the organization, never a person.",
  plan_method:
    "Findings, gaps from the exercise and recommendations that call for the same safeguard are merged into one action.\n\nCosts are planning figures for the first year, for licenses and outside help, without your staff’s time. Get quotations before you commit. Actions overlap, so together they remove less loss than the sum of what each removes alone.",
  evidence_statement:
    "This record confirms that the exercise described above took place. It is not an audit or a certificate, and it makes no claim that any law, standard or policy condition is met.",
  limitations:
    "This document rests on what we were given and told by its date. It cannot show every weakness, and following it cannot prevent every incident. It is not legal, accounting or insurance advice.",
};

export const SAMPLE_NOTE = "This is a sample. The client, its people and everything said about them are fictional.";

/** What each marking allows the reader. The meanings are those of FIRST's Traffic Light Protocol 2.0. */
export const HANDLING_NOTES: Record<PrintedMarking, string> = {
  "tlp-red": "For the people to whom it is given, and nobody else. Do not pass it on.",
  "tlp-amber-strict": "Share it only inside your own organization, with those who need it.",
  "tlp-amber": "Share it only inside your own organization and with its clients, and only with those who need it.",
  "tlp-green": "It may be shared with peers and partners in your community, but not in public.",
  "tlp-clear": "It may be shared without limit.",
  evidence: "You may give it to insurers, brokers, auditors and regulators. It names people, so do not publish it.",
  counsel:
    "Confidential, and prepared to help counsel give legal advice. Ask counsel before you copy it or pass it on: sharing it can end any legal privilege.",
};
