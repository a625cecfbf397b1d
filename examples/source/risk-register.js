import { makeWorkbook } from "./make-files.js";

const RISKS = [
  [
    "No written incident response plan",
    "Nobody knows who decides, or whom to call, if the records system goes down.",
    4,
    5,
    "The IT provider's phone number",
    "Write a two-page response plan and rehearse it once a year.",
  ],
  [
    "Bank details are changed on an emailed request",
    "The bookkeeper updates a supplier's account when asked by email, with no second check.",
    4,
    4,
    "Payments over $10,000 need two signatures",
    "Confirm every change of bank details by calling a number already on file.",
  ],
  [
    "Staff have had no phishing training",
    "Front desk staff open attachments from unknown patients and insurers all day.",
    5,
    3,
    "Spam filter",
    "Run short awareness training each quarter, with a simple way to report a message.",
  ],
  [
    "Former employees keep their accounts",
    "Five people who left in the last year could still sign in to email.",
    3,
    4,
    "",
    "Disable accounts on the day someone leaves, and review all accounts twice a year.",
  ],
  [
    "Billing vendor's security has never been reviewed",
    "The vendor holds every patient's insurance details and has a standing remote connection.",
    2,
    4,
    "Signed business associate agreement",
    "Ask the vendor for its latest audit report, and open its connection only on request.",
  ],
  [
    "Laptops are not encrypted",
    "Three clinicians take laptops with visit notes home.",
    2,
    2,
    "Sign-in passwords",
    "Turn on full-disk encryption on every laptop.",
  ],
];

export function riskRegister() {
  const rows = RISKS.map(([risk, description, likelihood, impact, ...controls], index) => [
    `R-0${index + 1}`,
    risk,
    description,
    likelihood,
    impact,
    likelihood * impact,
    ...controls,
  ]);
  return makeWorkbook(
    {
      Register: [
        ["Larkfield Family Clinic: risk register (a sample; the clinic is fictional)"],
        [],
        [
          "ID",
          "Risk",
          "Description",
          "Likelihood (1-5)",
          "Impact (1-5)",
          "Score",
          "Existing controls",
          "Treatment plan",
        ],
        ...rows,
      ],
      Scoring: [
        ["Score", "Level"],
        ["20-25", "Critical"],
        ["12-19", "High"],
        ["6-11", "Medium"],
        ["1-5", "Low"],
      ],
    },
    { layout: { "!cols": [8, 46, 76, 15, 12, 8, 40, 76].map((wch) => ({ wch })) } },
  );
}
