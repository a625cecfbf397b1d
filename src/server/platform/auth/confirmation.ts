import { CONFIRMED_FOR_MINUTES } from "../../../model/account.ts";

export const NOT_CONFIRMED = "Confirm that it is you first.";

export const isConfirmed = (at: Date) => Date.now() - at.getTime() < CONFIRMED_FOR_MINUTES * 60_000;
