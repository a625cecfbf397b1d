import { BANKS, IT_FIRMS } from "../../content/scenarios/names.ts";
import { SECTORS } from "../../content/scenarios/sectors.ts";
import { OFFICE_JOBS, SMALLEST_FIRM_STAFF, SMALLEST_FIRM_WORDS } from "../../content/scenarios/smallest-firms.ts";
import { itFirmAmong } from "../../model/it-firm.ts";
import { withoutSampleMark } from "../../model/sample-terms.ts";
import type { Sector } from "../../model/story.ts";
import { fold, shorten, unbroken } from "../../model/text.ts";
import { firmOf } from "../loss/firm.ts";
import { openLedger } from "../loss/ledger.ts";
import { type ClientFacts, isInTheUS } from "./brief.ts";
import type { Dice } from "./dice.ts";
import type { Slots } from "./slots.ts";

const CUES = {
  mail: /e-?mail|outlook|exchange|365|google workspace/i,
  books: /accounting|bookkeep|ledger|quickbooks|xero|payable/i,
  portal: /portal|web ?(site|shop|store)|online|e-?commerce/i,
  bank: /\bbank(ing)?\b(?! (software|system|platform))|credit union/i,
};

const NET_PAY_A_FORTNIGHT = 1_750;

const toDigits = (value: number, digits: number) => Math.round(Number(value.toPrecision(digits)));
const asName = (text: string) => shorten(unbroken(text), 120);

/** The words and figures that come from the client, or from its sector where its profile is silent. */
export function clientSlots(client: ClientFacts, sector: Sector, dice: Dice): Slots {
  const { words, systemCue } = SECTORS[sector];
  const { systems = [], vendors = [] } = client;
  const systemFor = (cue: RegExp, among = systems) => among.find(({ name, purpose }) => cue.test(`${name} ${purpose}`));
  const vendorFor = (cue: RegExp) => vendors.find(({ name, service }) => cue.test(service || name));

  const [mail, books, portal] = [CUES.mail, CUES.books, CUES.portal].map((cue) => systemFor(cue));
  const others = systems.filter((each) => ![mail, books, portal].includes(each));
  const system = systemFor(systemCue, others);
  const itFirm = itFirmAmong(vendors);
  const vendor = system && vendors.find(({ service }) => fold(service).includes(fold(system.name)));
  const ownName = withoutSampleMark(client.name);
  const name = ownName.replace(/^(?=(town|city|county|village|borough|township|university|college) of )/i, "the ");
  const named = { client: { name }, system, mail, books, portal, itFirm, vendor, bank: vendorFor(CUES.bank) };
  const isSmallest = (client.employees ?? Number.POSITIVE_INFINITY) <= SMALLEST_FIRM_STAFF;

  return {
    ...words,
    ...(isSmallest ? { ...SMALLEST_FIRM_WORDS[sector], ...OFFICE_JOBS.smallest } : OFFICE_JOBS.larger),
    mail: "the e-mail system",
    books: "the accounting system",
    itFirm: dice.pick(IT_FIRMS),
    bank: dice.pick(BANKS),
    itJob: itFirm || client.size === "Small" ? "technician at {itFirm}" : "IT administrator",
    police: isInTheUS(client) ? "the FBI" : "the police",
    ...Object.fromEntries(
      Object.entries(named).flatMap(([slot, entry]) => (entry ? [[slot, { name: asName(entry.name) }]] : [])),
    ),
    ...domainsOf(ownName),
    ...figuresOf(client, dice),
  };
}

function domainsOf(name: string): Slots {
  const [first = "", second = ""] =
    fold(name)
      .replace(/^(the )?(\w+ of )?/, "")
      .match(/[a-z\d]+/g) ?? [];
  const label = (first.length > 5 ? first : first + second).slice(0, 24) || "office";
  const lookAlike = label.includes("m") ? label.replace("m", "rn") : label.replace(/.$/, "$&$&");
  return { domain: { name: `${label}.example` }, fakeDomain: { name: `${lookAlike}.example` } };
}

/** The sums are fiction, in proportion to the firm as the loss model sees it. */
function figuresOf(client: ClientFacts, dice: Dice): Slots {
  const { revenue, employees, records } = firmOf(client, openLedger(client.assumptions));
  const scaled = (factor: number) => Math.max(factor * revenue ** 0.75 * (0.85 + 0.3 * dice.random()), 2_000);
  const { insurance } = client;
  return {
    computers: { count: Math.max(toDigits(employees * (1 + 0.4 * dice.random()), 2), 6) },
    recordCount: {
      count: client.records && client.records >= 100 ? client.records : toDigits(Math.max(records, 100), 2),
    },
    ransom: { dollars: toDigits(scaled(1.1), 2) },
    payment: { dollars: toDigits(scaled(0.5), 3) },
    payroll: { dollars: toDigits(Math.max(Math.min(employees * NET_PAY_A_FORTNIGHT, revenue / 50), 2_000), 3) },
    ...(insurance && {
      retention: { dollars: insurance.retention },
      limit: { dollars: insurance.limit },
      fraudLimit: { dollars: insurance.fraud_sublimit ?? insurance.limit },
    }),
  };
}

export const ransomIn = ({ ransom }: Slots) => (ransom as { dollars: number }).dollars;
