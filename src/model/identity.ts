import { z } from "zod";
import { id, oneLine } from "./fields.ts";

/** The first workspace's name until its owner gives another, and the site's before there is any account. */
export const DEFAULT_FIRM_NAME = "Muster";

export const picture = z.object({ url: z.string(), width: z.int(), height: z.int() }).meta({ id: "Picture" });

/** The name and logo that a workspace puts on what it issues. */
export const identity = z.object({ id, name: z.string(), logo: picture.nullable() }).meta({ id: "Identity" });
export const identityChanges = z.object({ name: oneLine(80, "Please give the firm’s name.") }).partial();

/** A logo this wide spells out the name, which is then not written beside it. */
export const isWordmark = ({ width, height }: { width: number; height: number }) => width > 2 * height;

export type Picture = z.infer<typeof picture>;
export type Identity = z.infer<typeof identity>;
export type PictureKind = "logo" | "portrait";
