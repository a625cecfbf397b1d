import { makePdf } from "./make-files.js";

const FINDINGS = [
  {
    title: "Remote access accepts a password alone",
    severity: "Critical",
    affected: "vpn.larkfield.example",
    description:
      "The VPN that staff and the outside IT provider use asks only for a user name and password. During the test, two of the 46 accounts were opened with seasonal passwords, and neither sign-in raised an alert.",
    impact:
      "Anyone who guesses or phishes one password is inside the clinic's network, next to the patient records server.",
    recommendation:
      "Require multi-factor authentication on the VPN for every account, the IT provider's first. Lock an account after ten failed attempts.",
  },
  {
    title: "Backups can be erased from the office network",
    severity: "Critical",
    affected: "nas01.larkfield.example",
    description:
      "Nightly backups go to a storage device in the server closet, through a shared folder that every domain administrator can write to. There is no other copy, and nobody could say when a restore was last tried.",
    impact:
      "Ransomware that reaches an administrator's account would destroy the records and their only backup together.",
    recommendation:
      "Keep one copy of the backups offline or in immutable cloud storage, under separate credentials. Restore the records system from it every quarter.",
  },
  {
    title: "Imaging server runs an unsupported operating system",
    severity: "High",
    affected: "xray01.larkfield.example",
    description:
      "The server that stores X-ray images runs Windows Server 2012, which no longer receives security updates. The imaging vendor's contract forbids changes without its approval.",
    impact: "Public exploits give full control of the server, and of eleven years of patient images.",
    recommendation:
      "Agree on an upgrade date with the imaging vendor. Until then, allow only the two imaging workstations to reach the server.",
  },
  {
    title: "Workstations share one administrator password",
    severity: "High",
    affected: "All 38 workstations",
    description:
      "The local administrator account has the same password on every workstation. After recovering it from one reception computer, we could sign in to all the others.",
    impact: "One infected computer is enough to take over every other within minutes.",
    recommendation:
      "Give each workstation its own administrator password and rotate it automatically. Remove administrator rights from everyday accounts.",
  },
  {
    title: "Guest Wi-Fi reaches clinical systems",
    severity: "Medium",
    affected: "Waiting room network",
    description:
      "The wireless network for patients is not separated from the clinic's own. From the waiting room we reached the sign-in page of the records system and three printers.",
    impact: "A visitor, or malware on a visitor's phone, can probe clinical systems directly.",
    recommendation: "Move guests to a separate network segment that can reach only the internet.",
  },
  {
    title: "Email from the clinic's domain can be forged",
    severity: "Medium",
    affected: "larkfield.example",
    description:
      "The domain publishes no DMARC policy. A test message that claimed to come from the practice manager reached the bookkeeper's inbox with no warning.",
    impact: "Criminals can send convincing payment instructions to staff, patients and suppliers.",
    recommendation:
      "Publish SPF, DKIM and DMARC records, and move the DMARC policy to reject after a month of monitoring.",
  },
  {
    title: "Patient portal reveals its software version",
    severity: "Low",
    affected: "portal.larkfield.example",
    description: "Error pages of the patient portal name the web server and its exact version.",
    impact: "This saves an attacker a little time in choosing what to try.",
    recommendation: "Configure the web server to show generic error pages.",
  },
];

const INK = "#12203a";
const COLOURS = { Critical: "#9b1c2e", High: "#a8430c", Medium: "#7d5c00", Low: "#245c8f" };

const chapter = (text) => ({ text, fontSize: 18, bold: true, color: INK, margin: [0, 0, 0, 10], pageBreak: "before" });
const label = (text) => ({ text, bold: true, margin: [0, 8, 0, 2] });
const severityOf = ({ severity }) => ({ text: severity, bold: true, color: COLOURS[severity] });
const codeOf = (index) => `LFC-${String(index + 1).padStart(2, "0")}`;

const detail = (finding, index) => ({
  unbreakable: true,
  margin: [0, 8, 0, 26],
  stack: [
    { text: `${codeOf(index)}: ${finding.title}`, fontSize: 13, bold: true, color: INK, margin: [0, 0, 0, 6] },
    {
      layout: "noBorders",
      table: {
        widths: [90, "*"],
        body: [
          [{ text: "Severity", bold: true }, severityOf(finding)],
          [{ text: "Affected systems", bold: true }, finding.affected],
        ],
      },
    },
    label("Description"),
    finding.description,
    label("Impact"),
    finding.impact,
    label("Recommendation"),
    finding.recommendation,
  ],
});

export function penetrationTest() {
  const header = ["ID", "Finding", "Severity"].map((text) => ({ text, bold: true }));
  return makePdf(
    [
      { text: "Penetration Test Report", fontSize: 30, bold: true, color: INK, margin: [0, 220, 0, 8] },
      { text: "Larkfield Family Clinic", fontSize: 16, margin: [0, 0, 0, 24] },
      "A sample document. The clinic and everything said about it are fictional.",
      chapter("Executive Summary"),
      {
        text: "We tested the clinic's internet-facing systems and its office network over five days, and identified 7 findings. Together, the first four would let an outsider with one guessed password encrypt the patient records and erase their only backup. None needs a large purchase to fix.",
        margin: [0, 0, 0, 16],
      },
      {
        layout: "lightHorizontalLines",
        table: {
          headerRows: 1,
          widths: [50, "*", 60],
          body: [header, ...FINDINGS.map((finding, index) => [codeOf(index), finding.title, severityOf(finding)])],
        },
      },
      chapter("Detailed Findings"),
      ...FINDINGS.map(detail),
    ],
    {
      footer: (page) => ({
        text: `Larkfield Family Clinic (sample)  |  Page ${page}`,
        fontSize: 8,
        color: "#596274",
        margin: [64, 20],
      }),
    },
  );
}
