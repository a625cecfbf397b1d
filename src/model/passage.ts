import { z } from "zod";
import { id } from "./fields.ts";
import { evidence } from "./finding.ts";
import { PLAN_ELEMENTS } from "./plan-element.ts";

/** Something that a client's plan or policy says, kept so that an exercise can put it to the test. */
export const passage = z.object({ element: z.enum(PLAN_ELEMENTS), evidence });

export const projectPassage = passage.extend({ document_id: id, document_name: z.string() }).meta({ id: "Passage" });

export type Passage = z.infer<typeof passage>;
export type ProjectPassage = z.infer<typeof projectPassage>;
