import { CURRENCIES, type Currency } from "../../model/report.ts";
import type { Settled } from "./figures.ts";

const CODES = new Set(Intl.supportedValuesOf("currency"));
const SIGNS: [RegExp, Currency][] = [
  [/€|eur(os?)?\b/i, "EUR"],
  [/£|(gbp|pounds)\b/i, "GBP"],
  [/\bCA?\$|cad\b|canadian/i, "CAD"],
  [/\bAU?\$|aud\b|australian/i, "AUD"],
  [/chf\b/i, "CHF"],
  [/\bUS ?(\$|dollar)|usd\b/i, "USD"],
];

/** The code of any currency that the text names. A bare "$" names none. */
const codeIn = (text: string) =>
  text.match(/(?<![A-Z])[A-Z]{3}(?![A-Za-z])/g)?.find((code) => CODES.has(code)) ??
  SIGNS.find(([sign]) => sign.test(text))?.[1];

/** The breach cost's own sign comes first, and then the currency that the file `stated` for all its sums. */
export function settleCurrency(
  cost: Settled["taken"],
  stated: string | null,
): { currency: Currency; warning?: string } {
  // A note with a figure in it is about another sum: "$1.2M (€1.1M)".
  const written = cost ? `${/\d/.test(cost.note) ? cost.value.replace(cost.note, "") : cost.value} ${cost.label}` : "";
  const [own, general] = [codeIn(written), codeIn(stated ?? "")];
  const code = own ?? general;
  const currency = CURRENCIES.find((each) => each === code) ?? "USD";
  const warn = (warning: string) => ({ currency, warning });
  if (!cost) return { currency };
  if (code && code !== currency)
    return warn(`Muster cannot keep a figure in ${code}. Convert the breach cost before saving.`);
  const hasDollarSign = written.includes("$");
  if (general && (general !== currency || (hasDollarSign && !general.endsWith("D"))))
    return warn(`The file’s currency is ${general}, but its breach cost is written in another. ${currency} was taken.`);
  return code || hasDollarSign ? { currency } : warn("The file names no currency, so US dollars were taken.");
}
