import { SAFEGUARD_NAMES } from "../../content/controls/safeguards.ts";
import { CONTROL_IDS, type ControlId } from "../../model/control-ids.ts";
import { shorten } from "../../model/text.ts";

/** A passage that says a control is there, such as "MFA is enforced". */
export interface Statement {
  control: ControlId;
  quote: string;
  /** It says so only of some people, systems or times. */
  isPartial: boolean;
}

/** The words that name what is there, and all the words that are said of it. */
type Claim = { subject: string; wording: string };

const DONE =
  "enforced|enabled|implemented|deployed|installed|in place|in use|used|active|configured|set up|turned on|switched on|rolled out|mandatory|tested|encrypted|segmented|backed up|trained|maintained|performed|conducted|completed|carried out";
const OWNS =
  "already (?:has|have|uses?|enforces?|requires?)|(?:we|company|organi[sz]ation|firm) (?:enforces?|requires?)";
const ASSERTS = new RegExp(
  `\\b(?:(?:is|are|was|were|has been|have been) (?:\\w+ly |already |now |also |all |always )?(?:${DONE}|required (?:for|on|of) (?:all|every))|(?<!-|\\b(?:be|being|get|has|have|keep) )(?:enforced|enabled|implemented|deployed|rolled out|in place)|(?<owns>${OWNS}))\\b`,
  "i",
);
const VERB = /\b(is|are|was|were|has|have|had|can|may|do|does|did)(n[’']t|not)?\b/i;
const DENIES =
  /\b(no|not|none|never|neither|nor|without|lack\w*|missing|absen\w+|disabled|cannot|expired|previously|formerly|un(tested|encrypted|patched|enforced|monitored)|inadequate|insufficient|improper|insecure|weak|outdated)\b|n[’']t\b/i;
/** What takes it back, straight after "is enabled". */
const WITHDRAWN = /^\W*(no|false)\W*$|^ (for|on) (no|none|0)\b|^ (by (Q\d|20\d\d|the end|end|next)|from next|until)\b/i;
/** Advice, plans and conditions describe what ought to be. */
const WISHES =
  /\b(should|must|shall|will|would|could|need(s|ed)?|ensure|verify|confirm|check that|make sure|recommend\w*|consider\w*|planned|plans? to|proposed|pending|draft\w*|to be|until|before|once|if|unless|whether|when|where|tbd|todo)\b|^\W*(implement|enable|enforce|deploy|install|require|introduce|adopt|roll out|use|set up|add|keep|leave)\b/i;
const LIMITS =
  /\b(only|some|most|few|partial\w*|partly|optional|limited|basic|pilot|in progress|being|ad[ -]hoc|informal\w*|inconsistent\w*|poorly|rarely|incorrectly|improperly|for (admin\w*|managers|executives|IT staff)|local backups?|\d+ of \d+)\b|\b(?!100)\d+ ?%/i;
const EXCEPTS = /^(except|excluding|apart from)|\b(exempt\w*|bypass\w*|still (allow|accept|work)\w*)\b/i;
const TURN =
  /[,;]? \b(?:but|however|although|though|while|whereas)\b,? |, yet |,? (?=except\b|excluding|apart from)|, (?=not\b|only\b)/i;
/** "MFA is enforced so that only staff get in" is limited by none of its purpose. */
const PURPOSE = / (so|which|because|to (ensure|prevent|protect|stop|reduce))\b.*/i;

const LONGEST_SUBJECT = 150;

const NAMES = CONTROL_IDS.map((id) => [id, new RegExp(`\\b(${SAFEGUARD_NAMES[id].join("|")})`, "i")] as const);

/** "MFA on the firewall" names one control, and says where it is. */
export function controlsNamedIn(text: string): ControlId[] {
  const named = text.replace(/[-‐‑]/g, " ").replace(/(?<=\S) (on|for|to|against|via)\b.*?(?= and |$)/gi, "");
  return NAMES.flatMap(([control, name]) => (name.test(named) ? control : []));
}

/**
 * The controls that a text says are in place. In a register's list of existing controls
 * (`isList`) naming one is enough. Anywhere else it takes words such as "is enforced".
 */
export function statementsIn(text: string, isList = false): Statement[] {
  if (!isList && !ASSERTS.test(text)) return [];
  return text.split(/(?<=[.!?;])\s+(?!\s|however|but )|\n+/i).flatMap((sentence) => {
    if (sentence.includes("?")) return [];
    const clauses = sentence.replace(/^(?:although|though|while) ([^,]+),/i, "$1 but").split(TURN);
    const found = new Map<ControlId, boolean>();
    for (const [index, clause] of clauses.entries()) {
      for (const { subject, wording } of [...assertedIn(clause), ...(isList ? listedIn(clause) : [])]) {
        for (const control of controlsNamedIn(subject)) {
          const isPartial = LIMITS.test(wording.replace(PURPOSE, "")) || limits(clauses[index + 1] ?? "", control);
          found.set(control, found.get(control) || isPartial);
        }
      }
    }
    return [...found].map(([control, isPartial]) => ({ control, quote: shorten(sentence.trim(), 240), isPartial }));
  });
}

/** "But not for the VPN" limits a control. "But backups are untested" and "but phishing goes on" do not. */
function limits(reservation: string, control: ControlId): boolean {
  if (EXCEPTS.test(reservation) || /^(not|only)\b/i.test(reservation)) return true;
  const named = controlsNamedIn(reservation);
  return (DENIES.test(reservation) || LIMITS.test(reservation)) && (named.length === 0 || named.includes(control));
}

/** A denial or a wish counts only before the verb, since "MFA is enforced without exception" is neither. */
function assertedIn(clause: string): Claim[] {
  const claims: Claim[] = [];
  let earlier = "";
  for (const phrase of clause.split(/,(?: and)? | and /i)) {
    const match = ASSERTS.exec(phrase);
    // "No backups, MFA is enforced" denies one thing, and "No backups, EDR or MFA is in place" all three.
    if (match && DENIES.test(earlier) && !/\bn?or\b/i.test(phrase)) earlier = "";
    const end = match ? match.index + match[0].length : phrase.length;
    const [lead, rest] = [earlier + phrase.slice(0, end), phrase.slice(end)];
    if (WISHES.test(lead)) break;
    if (match && !DENIES.test(lead) && !WITHDRAWN.test(rest))
      claims.push({ subject: match.groups?.owns ? rest : lead, wording: lead + rest });
    // A phrase with no verb of its own shares the next one's: "MFA and EDR are deployed".
    earlier = match || VERB.test(phrase) ? "" : `${lead.slice(-LONGEST_SUBJECT)} and `;
  }
  return claims;
}

function listedIn(clause: string): Claim[] {
  const claims: Claim[] = [];
  for (const item of clause.split(/, ?| and (?=no\b)/i)) {
    const doubt = DENIES.exec(item) ?? WISHES.exec(item);
    // "No MFA, EDR or backups" denies all three.
    if (doubt?.index === 0) break;
    if (!doubt && !ASSERTS.test(item)) claims.push({ subject: item, wording: item });
  }
  return claims;
}

/** Whether a finding's title says that something is not there at all. */
export const reportsAbsence = (title: string) =>
  /^no\b|\b(lacks?|lacking|absence|absent|missing|without(?! exception)|(has|have|had|there is|there are) no|not (\w+ )?(enforced|enabled|implemented|required|deployed|installed|in place|used|documented|established|encrypted))\b/i.test(
    title,
  ) && !/\b(some|fully|consistently|everywhere|(org\w*|company)[ -]wide|not \w+ (for|on) all)\b/i.test(title);
