import type { ControlId } from "../model/control-ids.ts";
import type { RiskLevel } from "../model/risk-level.ts";

export interface Question {
  /** For someone who runs the business, not its computers. Yes is always the safe state. */
  ask: string;
  hint: string;
  /** The finding's title when the answer is No. */
  gap: string;
  /** That finding's level. Partly makes it one lower. */
  level: Extract<RiskLevel, "high" | "medium">;
}

export const QUESTIONNAIRE_INTRO =
  "Answer for how things are today, not for how they are meant to be. Don’t know is a useful answer, and a guess is not. It takes about 15 minutes, and your IT provider can help.";

export const QUESTIONS: Record<ControlId, Question> = {
  mfa: {
    ask: "Does signing in to e-mail, or from outside the office, take a second step as well as a password?",
    hint: "Such as a code or a prompt on a phone. Yes means everyone, owners and administrators too.",
    gap: "A password alone is enough to sign in",
    level: "high",
  },
  passwords: {
    ask: "Does everyone use a different, long password for each work account?",
    hint: "In practice that takes a password manager. Routers, cameras and printers should not still have the password they came with.",
    gap: "Passwords are weak or reused",
    level: "medium",
  },
  "least-privilege": {
    ask: "Can people open only the files and systems that their own job needs?",
    hint: "Answer No if most staff can install software, or can open every shared folder.",
    gap: "Staff can reach more than their jobs need",
    level: "medium",
  },
  "account-reviews": {
    ask: "Does each person have their own login, closed on the day they leave?",
    hint: "Think of the last person who left, and of any login that a front desk or a team shares.",
    gap: "Logins are shared, or stay open after people leave",
    level: "medium",
  },
  "remote-access": {
    ask: "Does everyone who connects to the office from outside come in by one approved, protected route?",
    hint: "Such as a company VPN (a private connection). If nobody can connect from outside, answer Yes.",
    gap: "Remote access has no single protected route",
    level: "high",
  },
  inventory: {
    ask: "Is there an up-to-date list of your computers, software and online services?",
    hint: "Yes means that someone could send it to us today.",
    gap: "There is no current list of computers and services",
    level: "medium",
  },
  patching: {
    ask: "Are security updates installed within a month, and urgent ones within a week?",
    hint: "On servers and network equipment as well as on laptops.",
    gap: "Security updates are installed late or never",
    level: "high",
  },
  "supported-systems": {
    ask: "Do all your computers and programs still get updates from their makers?",
    hint: "Old ones are often kept to run a single machine, scanner or accounts package.",
    gap: "Systems that get no more updates are still in use",
    level: "high",
  },
  "endpoint-protection": {
    ask: "Does every computer have security software whose alerts someone answers?",
    hint: "Antivirus that nobody looks at counts as Partly.",
    gap: "Computers have no monitored security software",
    level: "high",
  },
  "secure-configuration": {
    ask: "Are new computers and systems set up to a standard list of safe settings?",
    hint: "Answer No if they are used as they come out of the box.",
    gap: "Systems are used with their factory settings",
    level: "medium",
  },
  "mobile-devices": {
    ask: "Could you erase company data from a lost phone or laptop today?",
    hint: "Include personal phones that receive work e-mail.",
    gap: "A lost phone or laptop cannot be erased",
    level: "medium",
  },
  firewall: {
    ask: "Has someone checked in the past year what can be reached from the internet, and closed the rest?",
    hint: "Your IT provider may call this a firewall review.",
    gap: "Nobody has checked what is open to the internet",
    level: "medium",
  },
  segmentation: {
    ask: "Are guests, office computers and servers or equipment on separate networks?",
    hint: "If only the guest Wi-Fi is separate, answer Partly.",
    gap: "Everything is on one network",
    level: "medium",
  },
  "ddos-protection": {
    ask: "Is your website protected against being flooded with false visitors?",
    hint: "Many hosting companies include this. If customers do not depend on your site, answer Yes.",
    gap: "The website has no protection from traffic floods",
    level: "medium",
  },
  "cloud-configuration": {
    ask: "Has someone checked in the past year who can see your online files and accounts?",
    hint: "For example, which folders are shared with “anyone who has the link”.",
    gap: "Sharing settings in online services go unchecked",
    level: "medium",
  },
  "application-security": {
    ask: "Is software that was written for you checked for security flaws before it goes live?",
    hint: "Such as a customer portal or an online shop. If you have none, answer Yes.",
    gap: "Custom software is not checked for security flaws",
    level: "medium",
  },
  "security-testing": {
    ask: "Has anyone scanned or tested your systems for weaknesses in the past year?",
    hint: "Yes means that what they found was followed up, too.",
    gap: "Systems are not tested for weaknesses",
    level: "medium",
  },
  backups: {
    ask: "Do you have a daily backup that an intruder could not erase, and have you restored from it in the past year?",
    hint: "A copy that is always connected, or has never been tried, counts as Partly.",
    gap: "There is no backup that would survive an attack",
    level: "high",
  },
  "stored-data-encryption": {
    ask: "If a laptop or a backup drive were stolen, would its contents be unreadable?",
    hint: "That takes encryption, such as BitLocker or FileVault. A login password is not enough.",
    gap: "Data on laptops and drives is not encrypted",
    level: "medium",
  },
  "encrypted-connections": {
    ask: "Is sensitive information always sent by a protected route?",
    hint: "Such as a portal or encrypted e-mail, and not as an ordinary attachment.",
    gap: "Sensitive information is sent unprotected",
    level: "medium",
  },
  "data-handling": {
    ask: "Do you know where your sensitive records are, and delete them once you no longer need them?",
    hint: "Think of old mailboxes, exported spreadsheets and former customers’ files.",
    gap: "Sensitive records are kept without limit or oversight",
    level: "medium",
  },
  "email-security": {
    ask: "Is incoming e-mail screened for dangerous links, and are outsiders stopped from sending mail in your name?",
    hint: "Your IT provider will know the second as DMARC. One of the two counts as Partly.",
    gap: "E-mail is not screened, and can be forged",
    level: "high",
  },
  training: {
    ask: "Has everyone been shown in the past year how to spot and report a fraudulent message or call?",
    hint: "Include owners, part-time staff and anyone who has just joined.",
    gap: "Staff are not trained to spot fraud",
    level: "medium",
  },
  "payment-verification": {
    ask: "Before paying a new or changed bank account, does someone always call a number that is already on file?",
    hint: "Yes means even when the request is urgent and seems to come from the boss.",
    gap: "Bank details are changed without a call to check",
    level: "high",
  },
  "insider-checks": {
    ask: "Are people who handle money or sensitive data vetted, and is their work checked by someone else?",
    hint: "Answer No if one person can both set up a payment and approve it.",
    gap: "People in trusted roles are not vetted or checked",
    level: "medium",
  },
  "physical-security": {
    ask: "Are servers, network equipment and paper records locked away from visitors?",
    hint: "A closet that is usually left open counts as No.",
    gap: "Equipment and records are not locked away",
    level: "medium",
  },
  "vendor-review": {
    ask: "Do you check how your most important suppliers protect your data?",
    hint: "Such as your IT provider, your payroll service and the maker of your main software.",
    gap: "Key suppliers’ security is not checked",
    level: "medium",
  },
  "vendor-access": {
    ask: "Can suppliers get into your systems only when you allow it, each with their own login?",
    hint: "Think of IT support and equipment makers. If none has access, answer Yes.",
    gap: "Suppliers can get into systems at any time",
    level: "medium",
  },
  governance: {
    ask: "Is one senior person responsible for security, with rules that are written down?",
    hint: "“Our IT provider takes care of it” counts as No.",
    gap: "Nobody senior is responsible for security",
    level: "medium",
  },
  monitoring: {
    ask: "If a stranger signed in on a Saturday night, would someone be alerted and act?",
    hint: "Alerts that wait until Monday count as Partly.",
    gap: "Nobody would notice an intruder",
    level: "medium",
  },
  "response-plan": {
    ask: "Do you have a written plan for a cyber incident, and have you rehearsed it in the past year?",
    hint: "A plan that has never been rehearsed counts as Partly.",
    gap: "There is no plan for responding to an incident",
    level: "high",
  },
  "breach-notification": {
    ask: "Do you know whom you would have to tell after a data breach, and how soon?",
    hint: "Customers, regulators, your insurer and some clients each have a deadline.",
    gap: "Notification duties and deadlines are not known",
    level: "medium",
  },
  "continuity-plan": {
    ask: "Could you keep serving customers for a week without your computers?",
    hint: "Yes means that the way to do it is written down and has been tried.",
    gap: "There is no way to keep working without computers",
    level: "medium",
  },
  insurance: {
    ask: "Do you have cyber insurance, with a limit that was chosen to fit your likely loss?",
    hint: "A small add-on to a general business policy counts as Partly.",
    gap: "There is no cyber insurance",
    level: "medium",
  },
};
