// The checklist that the site gives away. It must fit two pages, and a test checks that it does.

export const CHECKLIST_TITLE = "Cyber incident readiness checklist";

export const CHECKLIST_INTRO =
  "Twenty checks for an owner or a manager. Go through them with whoever runs your computers, and allow half an hour. Check a box only if someone can show you that it is true today.";

export const CHECKS: { heading: string; checks: [claim: string, detail: string][] }[] = [
  {
    heading: "Who decides",
    checks: [
      ["One person leads, and has a deputy.", "Both may take systems offline without asking anyone."],
      ["The plan is on paper.", "Copies are kept away from the office, with mobile numbers."],
      ["We can talk without our email.", "Everyone knows the fallback, and it uses other passwords."],
      ["We have rehearsed in the past year.", "The owner took part, and the gaps were given names and dates."],
    ],
  },
  {
    heading: "Keeping them out",
    checks: [
      [
        "A password alone opens nothing important.",
        "Email, remote access and banking use multi-factor authentication.",
      ],
      ["Urgent updates go on within a week.", "That includes the firewall and anything else facing the internet."],
      ["Access ends on a person’s last day.", "That goes for contractors and vendors too."],
      ["New bank details are confirmed by phone.", "We call a number we already had, never the one in the message."],
    ],
  },
  {
    heading: "Noticing in time",
    checks: [
      ["Every computer runs monitored protection.", "Someone answers its alerts at night and on weekends."],
      ["Staff know whom to tell.", "Nobody is blamed for reporting their own click."],
      ["Sign-in records are kept for months.", "Without them, nobody can tell what was and was not taken."],
      ["We know where our sensitive data is.", "The list names each system, and each supplier that holds a copy."],
    ],
  },
  {
    heading: "Getting back to work",
    checks: [
      ["One backup is out of an intruder’s reach.", "It is offline, or even an administrator cannot erase it."],
      ["We restored from it in the past six months.", "We timed it, and the business can wait that long."],
      ["We know what comes back first.", "Our five most important systems are listed in order."],
      ["We could work for a week on paper.", "That covers orders or appointments, and paying the staff."],
    ],
  },
  {
    heading: "Money and obligations",
    checks: [
      ["We have read our insurance policy.", "We know what we pay first, and the lower limits for fraud and ransom."],
      ["What we told the insurer is still true.", "A wrong answer on the application can cost us the claim."],
      ["We have chosen a lawyer and a response firm.", "Our insurer accepts both, and both answer after hours."],
      ["We know whom we must notify, and by when.", "We have checked customer contracts as well as the law."],
    ],
  },
];

export const READING_THE_RESULT =
  "There is no passing score: one empty box can decide the outcome. If several are empty, start with these three: multi-factor authentication, a backup out of reach, and the name of the person who leads.";

export const FIRST_HOURS: [step: string, detail: string][] = [
  [
    "Disconnect, but do not switch off.",
    "Unplug affected computers from the network and turn off their Wi-Fi. Their memory is evidence. Wipe nothing.",
  ],
  ["Protect the backups.", "Disconnect them. Restore nothing until you know how the intruder got in."],
  ["Phone the leader and your IT provider.", "Assume that the intruder can read your email and chat."],
  ["If money has moved, call the bank now.", "Ask it to recall the transfer. Every hour counts."],
  [
    "Call your insurer and your lawyer.",
    "Do it before you hire anyone. Many policies pay only for help that the insurer has approved.",
  ],
  [
    "Keep a written log.",
    "Note what was seen, when, and who decided what. Photograph any ransom note, and do not answer it.",
  ],
  [
    "Let one person speak.",
    "Tell staff and customers what you know, and when they will hear more. Never guess that no data was taken.",
  ],
];

export const WHOM_TO_CALL = [
  "Incident leader",
  "Deputy",
  "IT provider, after hours",
  "Insurer’s hotline, and policy number",
  "Lawyer",
  "Bank’s fraud desk",
];

export const DEADLINES: [rule: string, clock: string, source: string][] = [
  ["Residents of US states", "As little as 30 days to tell the people affected", "Such as Fla. Stat. 501.171"],
  [
    "US health records (HIPAA)",
    "60 days from discovery to tell the patients, and the federal regulator too if they number 500 or more",
    "45 CFR 164.404, 164.408",
  ],
  [
    "US non-bank finance firms",
    "30 days to tell the Federal Trade Commission, if 500 or more people are affected",
    "16 CFR 314",
  ],
  ["US defense contracts", "72 hours from discovery to report", "48 CFR 252.204-7012"],
  ["People in the European Union", "72 hours from awareness to tell the regulator", "Regulation 2016/679, Art. 33"],
];

export const DEADLINES_NOTE =
  "These are outer limits, and not legal advice. Laws change and others may apply, so ask your lawyer. In the US, report the crime to the FBI at ic3.gov.";
