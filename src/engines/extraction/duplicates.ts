import type { Finding } from "../../model/finding.ts";
import { controlsNamedIn } from "../discovery/statements.ts";
import { stemsOf } from "./tagging.ts";
import { likeness } from "./titles.ts";

type Candidate = Pick<Finding, "id" | "document_id" | "report_id" | "origin" | "title" | "control">;

const ALIKE = 0.8;
/** Two findings about one control need fewer words in common. */
const ALIKE_IN_ONE_CONTROL = 0.55;
/** A word in more titles than this says little, and would make the search quadratic. */
const COMMON = 150;
const FILLER = new Set(
  stemsOf(
    "a an the of on in for to is are be and or with by at no not lack missing use has have all some enabled enforced implemented",
  ),
);

const QUESTIONNAIRE = "questionnaire";
const sourceOf = ({ document_id, report_id, origin }: Candidate) =>
  document_id ?? report_id ?? (origin === "manual" ? origin : QUESTIONNAIRE);

/** It is an answer about a control, or its title names its control. */
const isAboutControl = (finding: Candidate) =>
  finding.control !== null &&
  (sourceOf(finding) === QUESTIONNAIRE || controlsNamedIn(finding.title).includes(finding.control));

/** Groups of findings, each from a different source, that seem to say the same thing. */
export function likelyDuplicates(findings: Candidate[]): string[][] {
  const entries = findings.map((finding) => ({
    ...finding,
    source: sourceOf(finding),
    topic: isAboutControl(finding) ? finding.control : null,
    words: new Set(stemsOf(finding.title).filter((stem) => !FILLER.has(stem))),
  }));
  type Entry = (typeof entries)[number];
  const [byWord, byTopic] = [new Map<string, Entry[]>(), new Map<string, Entry[]>()];
  for (const entry of entries) {
    if (entry.topic) byTopic.get(entry.topic)?.push(entry) ?? byTopic.set(entry.topic, [entry]);
    for (const word of entry.words) byWord.get(word)?.push(entry) ?? byWord.set(word, [entry]);
  }

  const grouped = new Set<Entry>();
  // Answers and imported gaps speak of a whole control, in other words than a document's. They gather the rest.
  const isBroad = ({ topic, document_id, origin }: Entry) => topic !== null && !document_id && origin !== "manual";
  return [...entries.filter(isBroad), ...entries.filter((each) => !isBroad(each))].flatMap((entry) => {
    if (grouped.has(entry)) return [];
    const sharing = [...entry.words].map((word) => byWord.get(word) ?? []).filter((each) => each.length <= COMMON);
    const onTopic = new Set(isBroad(entry) ? byTopic.get(entry.topic ?? "") : []);
    const alike = [...new Set([...sharing.flat(), ...onTopic])]
      .filter((other) => !grouped.has(other) && other.source !== entry.source)
      .map((other) => ({ other, score: likeness(entry.words, other.words) }))
      .filter(
        ({ other, score }) =>
          onTopic.has(other) ||
          score >= (entry.control && entry.control === other.control ? ALIKE_IN_ONE_CONTROL : ALIKE),
      )
      .sort((a, b) => b.score - a.score);
    const group = [entry];
    for (const { other } of alike) if (group.every((each) => each.source !== other.source)) group.push(other);
    if (group.length === 1) return [];
    for (const each of group) grouped.add(each);
    return [group.map(({ id }) => id)];
  });
}
