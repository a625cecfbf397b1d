import { readAmount } from "../../model/amounts.ts";
import { LIMITS } from "../../model/limits.ts";
import { shorten, unbroken } from "../../model/text.ts";
import { unlessPlaceholder } from "../extraction/draft.ts";
import { ReadError } from "../reading/read-error.ts";
import type { Settled } from "./figures.ts";
import { type Field, isFigure, ONE_OF_MANY } from "./labels.ts";
import type { Mention } from "./mention.ts";

/** The first value that the file gives for a field. */
export function detailOf(field: Field, mentions: Mention[]): string | null {
  const given = mentions.filter((each) => each.field === field && !each.aside && unlessPlaceholder(each.value));
  const value = (given.find(({ isVague }) => !isVague) ?? given[0])?.value;
  return value ? shorten(unbroken(value), LIMITS.nameLength) : null;
}

export function settleScale(score: Settled["taken"], mentions: Mention[]): { scale: number | null; warning?: string } {
  if (!score) return { scale: null };
  const scale = score.scale ?? readAmount(detailOf("risk_scale", mentions)?.replace(/^[01] ?(-|–|to) ?/, "") ?? "");
  if (scale >= Math.max(score.number, 1) && scale <= 1_000) return { scale };
  return {
    scale: null,
    warning: Number.isNaN(scale)
      ? "The file does not say what the risk score is out of."
      : `A risk score of ${score.number} cannot be out of ${scale}.`,
  };
}

/** An export of several reports would mix one client's figures with another's gaps. */
export function refuseSeveralReports(mentions: Mention[]): void {
  const countOf = (wanted: (field: Field) => boolean) =>
    new Set(mentions.filter(({ field, aside }) => wanted(field) && aside === ONE_OF_MANY).map(({ value }) => value))
      .size;
  const count = Math.max(
    countOf((field) => field === "external_id"),
    countOf((field) => field === "client_name"),
  );
  const hasOwnCost = mentions.some(({ field, aside }) => field === "breach_cost" && !aside);
  if (count > 1 && countOf(isFigure) > 1 && !hasOwnCost)
    throw new ReadError("unreadable_file", `This file holds ${count} reports. Export one client’s report by itself.`);
}
