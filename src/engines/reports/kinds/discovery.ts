import { AREAS, CONTROLS } from "../../../content/controls/catalogue.ts";
import { withUnit } from "../../../model/assumption-rules.ts";
import { longDay } from "../../../model/calendar.ts";
import type { Client } from "../../../model/client.ts";
import { CLIENT_SIZE_LABELS } from "../../../model/client-size.ts";
import { ANSWER_NAMES, type ClientControl, CONTROL_STATE_NAMES } from "../../../model/discovery.ts";
import { caveatOf } from "../../../model/estimate-wording.ts";
import type { Finding } from "../../../model/finding.ts";
import { sourceOf } from "../../../model/place.ts";
import { POLICY_TERM_NAMES, SUBLIMITS } from "../../../model/policy.ts";
import type { Policy } from "../../../model/profile.ts";
import { RECORD_KINDS, REGULATIONS } from "../../../model/profile-terms.ts";
import { REGIONS } from "../../../model/region.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { capitalize, listWords, plural, unbroken } from "../../../model/text.ts";
import {
  blocksOf,
  bold,
  closing,
  facts,
  group,
  heading,
  levelWord,
  list,
  muted,
  note,
  paragraph,
  section,
  table,
} from "../blocks.ts";
import { frontOf, type Parts, type ReadyFor } from "../engagement.ts";
import type { Block, Pages, Span, Tone } from "../model.ts";
import { threatBars, yearFigures, yearInWords } from "../write/exposure-blocks.ts";
import { labelledBlocks, typedBlocks } from "../write/typed-blocks.ts";
import { byControl, weaknessesAmong, weaknessName } from "../write/weaknesses.ts";

const MOST_URGENT = 5;
const STATE_TONES: Partial<Record<ClientControl["state"], Tone>> = {
  "in-place": "accent",
  partial: "medium",
  missing: "critical",
};

function summary({ discovery: { controls }, estimate }: ReadyFor<"discovery">, open: Finding[]) {
  const counted = (state: ClientControl["state"]) => controls.filter((each) => each.state === state).length;
  const bars = RISK_LEVELS.flatMap((tone) => {
    const value = open.filter(({ risk_level }) => risk_level === tone).length;
    return value > 0 ? { label: capitalize(tone), value, shown: `${value}`, tone } : [];
  });
  const serious = bars.filter(({ tone }) => tone === "critical" || tone === "high");
  const found =
    open.length === 0
      ? "No open weakness is on record, which does not show that there is none."
      : `Discovery found ${open.length === 1 ? "1 open weakness" : `${open.length} open weaknesses`}${serious.length > 0 ? `, with ${listWords(serious.map(({ value, tone }) => `${value} rated ${tone}`))}` : ""}.`;
  return section(
    1,
    "Summary",
    paragraph(
      `${found} Of the ${controls.length} safeguards, or “controls”, that we look for, we count ${counted("in-place")} in place, ${counted("partial")} partial, ${counted("missing")} missing and ${counted("unknown")} not known.`,
      "lead",
    ),
    yearFigures(estimate),
    note("These figures are estimates. “Exposure” says how sure they are."),
    bars.length > 0 && { type: "chart", title: "Open findings, by risk", chart: { kind: "bars", bars } },
    section(
      2,
      "What needs attention first",
      table(byControl(open).slice(0, MOST_URGENT), [
        { header: "Where it is weak", width: 11, cell: weaknessName },
        { header: "Worst risk", width: 2, cell: ([{ risk_level }]) => levelWord(risk_level) },
        { header: "Finding no.", width: 2, align: "right", cell: ([worst]) => `${open.indexOf(worst) + 1}` },
      ]),
    ),
  );
}

const linesOf = (entries: [name: string, remark: string][]) =>
  entries.map(([name, remark]) => (remark ? `${name} (${remark})` : name)).join("\n");

function policyOf(policy: Policy): string {
  const terms = (["limit", "retention", ...SUBLIMITS] as const).flatMap((term) =>
    policy[term] === null ? [] : `${POLICY_TERM_NAMES[term]}: ${withUnit(policy[term], "dollars")}`,
  );
  return [
    policy.insurer,
    ...terms,
    policy.waiting_hours && `${POLICY_TERM_NAMES.waiting_hours}: ${withUnit(policy.waiting_hours, "hours")}`,
    policy.renewal_date && `Renews on ${longDay(policy.renewal_date)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

const profile = (client: Client) =>
  facts({
    Industry: client.industry,
    Size: client.employees ? plural(client.employees, "employee") : CLIENT_SIZE_LABELS[client.size],
    "Yearly revenue": client.revenue && withUnit(client.revenue, "dollars"),
    "People on record": client.records && withUnit(client.records, "count"),
    "Records held": client.record_kinds.map((kind) => RECORD_KINDS[kind]).join("\n"),
    "Operates in": listWords(client.regions.map((region) => REGIONS[region])),
    "Rules that apply": client.regulations.map((rule) => REGULATIONS[rule]).join("\n"),
    "Critical systems": linesOf(client.systems.map(({ name, purpose }) => [name, purpose])),
    "Key suppliers": linesOf(client.vendors.map(({ name, service }) => [name, service])),
    "Key people": linesOf(client.people.map(({ name, role }) => [name, role])),
    "Cyber insurance": client.insurance ? policyOf(client.insurance) : "No policy on record",
  });

const basisOf = ({ settled, finding_count, answer, answer_counts, statements, conflict }: ClientControl) =>
  [
    finding_count > 0 && plural(finding_count, "finding"),
    answer && answer_counts && `your answer “${ANSWER_NAMES[answer]}”`,
    statements[0]?.source,
    settled ? "our judgment" : conflict && "the evidence conflicts",
  ]
    .filter(Boolean)
    .join("; ");

function safeguards(controls: Parts["discovery"]["controls"]) {
  const ordered = AREAS.flatMap(({ ids }) => ids.flatMap((id) => controls.find((each) => each.id === id) ?? []));
  const unknown = ordered.filter((each) => each.state === "unknown" && !basisOf(each));
  return section(
    1,
    "Safeguards",
    table(
      ordered.filter((each) => !unknown.includes(each)),
      [
        { header: "Safeguard", width: 5, cell: ({ id }) => CONTROLS[id].name },
        {
          header: "State",
          width: 2,
          cell: ({ state }) => ({ text: CONTROL_STATE_NAMES[state], tone: STATE_TONES[state], bold: true }),
        },
        { header: "On what grounds", width: 5, cell: (each) => muted(capitalize(basisOf(each))) },
      ],
    ),
    unknown.length > 0 &&
      paragraph([
        bold("Not known. "),
        `No finding or answer settles these: ${unknown.map(({ id }) => CONTROLS[id].name).join("; ")}.`,
      ]),
  );
}

const ORIGIN_NOTES = { reported: "", inferred: "Our inference: the source does not say so", manual: "" };

function findingBlocks(finding: Finding, index: number): Block[] {
  const { title, risk_level, rating, control, description, evidence, mitigation, hosts, reference } = finding;
  const tags = [
    control && CONTROLS[control].name,
    rating && rating.toLowerCase() !== risk_level && `Rated “${rating}” at its source`,
    finding.residual_rating && `Residual risk: ${finding.residual_rating}`,
    ORIGIN_NOTES[finding.origin],
    finding.found_by_model && "Found by a language model",
  ].filter(Boolean);
  const source: Span[] = [
    bold("Source. "),
    sourceOf(finding.document_name, evidence),
    reference ? ` (${reference})` : "",
  ];
  return [
    group(
      heading(3, `${index + 1}. ${title}`),
      paragraph([levelWord(risk_level), ...tags.map((tag) => muted(`  ·  ${tag}`))]),
      typedBlocks(description),
      labelledBlocks("Affects.", hosts.join(", ")),
      labelledBlocks("Already in place.", finding.existing_controls),
      labelledBlocks(finding.mitigation_origin === "document" ? "The source advises." : "We advise.", mitigation),
      paragraph([...source, evidence?.quote ? muted(`: “${unbroken(evidence.quote).trim()}”`) : ""]),
    ),
  ];
}

const inBrief = (findings: Finding[], levelHeader: string) =>
  table(findings, [
    { header: "Finding", width: 7, cell: ({ title }) => title },
    { header: levelHeader, width: 2, cell: ({ risk_level }) => levelWord(risk_level) },
    { header: "Source", width: 5, cell: ({ document_name, evidence }) => muted(sourceOf(document_name, evidence)) },
  ]);

export default function discoveryDocument(engagement: ReadyFor<"discovery">): Pages {
  const { discovery, estimate, texts } = engagement;
  const open = weaknessesAmong(discovery.findings);
  const fixed = discovery.findings.filter((finding) => finding.fixed);
  const notes = discovery.findings.filter((finding) => !finding.fixed && finding.risk_level === "info");
  return {
    form: "report",
    front: frontOf("discovery", engagement, "Where the organization stands, and the evidence for it"),
    blocks: blocksOf(
      summary(engagement, open),
      heading(1, "The organization", true),
      profile(discovery.client),
      section(
        2,
        "What we read",
        list(
          discovery.documents.map(({ filename, is_analyzed }) => [
            filename,
            is_analyzed ? "" : muted(" (not analyzed)"),
          ]),
        ),
      ),
      group(
        heading(1, "Exposure"),
        yearInWords(estimate),
        threatBars(estimate),
        note([...estimate.cautions, caveatOf(estimate)].join(" ")),
      ),
      safeguards(discovery.controls),
      section(1, "Findings", open.map(findingBlocks)),
      section(
        1,
        "For information",
        notes.length > 0 &&
          paragraph(
            `The documents also hold ${plural(notes.length, "note")} for information, which we do not count among the weaknesses.`,
          ),
        inBrief(notes, "Rated"),
      ),
      section(1, "Already fixed", inBrief(fixed, "Was")),
      closing(engagement, `${texts.discovery_method}\n\n${texts.estimate_method}`),
    ),
  };
}
