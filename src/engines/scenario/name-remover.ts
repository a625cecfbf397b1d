import type { Client } from "../../model/client.ts";
import type { Exercise } from "../../model/exercise.ts";
import { rolesIn } from "../../model/exercise-role.ts";
import { withoutSampleMark } from "../../model/sample-terms.ts";
import { formatDollars } from "../../model/text.ts";
import { clientSlots } from "./client-slots.ts";
import { diceFor } from "./dice.ts";
import { sectorOf } from "./sector.ts";
import { opensSentence } from "./slots.ts";
import { textsOf } from "./texts.ts";

type Replacement = { text: string; neutral: string };

/** Words of a firm's name that do not point to it. */
const COMMON_WORDS =
  /^(the|and|inc|llc|llp|ltd|corp\w*|company|group|holdings|partners|associates|services?|solutions|systems|software|tech\w*|industries|manufacturing|family|community|health\w*|medical|dental|clinic|care|bank|credit|union|financ\w+|capital|lending|law|legal|cpas?|accounting|tax|school|academy|college|district|city|town|county|village|stores?|market|first|national|general|new|north|south|east|west)$/i;

const ADDRESS = /[\p{L}\d._+-]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu;
const SITE = /(?<![\p{L}\d.-])(?:https?:\/\/)?(?:[\p{L}\d-]{1,63}\.){1,5}\p{L}{2,}/gu;
const PHONE = /(?<![\d$.,])(?:\+\d{1,3} ?)?(?:\(\d{2,4}\) ?|\d{3}[ .-])\d{3,4}[ .-]\d{4}(?!\d)/g;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "");
const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");
const as = (neutral: string, texts: (string | null | undefined)[]) =>
  texts.flatMap((text) =>
    text && text.length > 1 ? [text, plain(text)].map((each) => ({ text: each, neutral })) : [],
  );

/** Takes out of a text what points to the client: the `known` particulars, and whatever the records name. */
export function nameRemover(exercise: Exercise, client: Client | undefined, known: Replacement[]) {
  // "May" or "Price" alone is no name in a story that also says "may" or "price".
  const ordinary = new Set(
    Object.values(textsOf(exercise.steps))
      .join(" ")
      .match(/(?<![\p{L}.@])\p{Ll}+(?![\p{L}@]|\.\p{L})/gu),
  );
  const wordsOf = (names: string[]) =>
    names
      .flatMap((name) => name.match(/\p{Lu}[\p{L}\d-]{2,}/gu) ?? [])
      .filter((word) => !COMMON_WORDS.test(word) && !ordinary.has(word.toLowerCase()));
  const withWords = (names: string[]) => [...names, ...wordsOf(names)];

  const { systems = [], vendors = [], people = [], insurance, revenue } = client ?? {};
  const everyone = [...exercise.participants, ...people].map(({ name }) => name).concat(client?.contact_name ?? []);
  const clientNames = withWords(client ? [withoutSampleMark(client.name)] : []);
  const slots = Object.entries(client ? clientSlots(client, sectorOf(client), diceFor(0, "")) : {});
  const replace = replacerOf([
    ...known,
    ...slots.flatMap(([slot, value]) =>
      typeof value === "object" && "name" in value ? as(`{${slot}}`, [value.name]) : [],
    ),
    ...as("{client}", clientNames),
    ...as("[name]", withWords(everyone.filter((name) => rolesIn(name).length === 0))),
    ...as("[phone]", [client?.contact_phone]),
    ...as("[amount]", [revenue ? formatDollars(revenue) : ""]),
    ...as("[place]", [exercise.location]),
    ...as("[system]", withWords(systems.map(({ name }) => name))),
    ...as("[supplier]", withWords([...vendors.map(({ name }) => name), insurance?.insurer ?? ""])),
    ...as(
      "[finding]",
      exercise.findings.map(({ title }) => title),
    ),
    ...as(
      "[document]",
      exercise.findings.map(({ sourceDocumentName }) => sourceDocumentName),
    ),
  ]);

  // The story's own addresses are under .example, and their domains are among the known particulars.
  const addresses = [...exercise.participants, ...people].map(({ email }) => email).concat(client?.contact_email ?? []);
  const isInvented = (address: string) => address.endsWith(".example") && !addresses.includes(address);
  const isOfClient = (site: string) =>
    clientNames.some((name) => site.toLowerCase().includes(plain(name).toLowerCase()));
  return (text: string) =>
    replace(
      text
        .replace(ADDRESS, (address) => (isInvented(address) ? address : "[address]"))
        .replace(SITE, (site) => (!isInvented(site) && isOfClient(site) ? "{domain}" : site))
        .replace(PHONE, "[phone]"),
    );
}

/** Replaces whole words only, the longest match first, and never its own replacements. */
function replacerOf(replacements: Replacement[]): (text: string) => string {
  const neutrals = new Map(replacements.toReversed().map(({ text, neutral }) => [text.toLowerCase(), neutral]));
  const texts = [...neutrals.keys()].sort((a, b) => b.length - a.length);
  if (texts.length === 0) return (text) => text;
  const pattern = new RegExp(
    `(?<![\\p{L}\\d{[$]|\\d[,.:])(?:${texts.map(literal).join("|")})(?![\\p{L}\\d]|[,.:]\\d)`,
    "giu",
  );
  return (text) =>
    text.replace(pattern, (found, at: number) => {
      const neutral = neutrals.get(found.toLowerCase()) ?? found;
      return opensSentence(text.slice(0, at)) ? neutral.replace(/^\{./, (start) => start.toUpperCase()) : neutral;
    });
}
