import { z } from "zod";

export const importQuery = z.object({
  existing: z
    .enum(["replace", "copy"])
    .optional()
    .describe("What to do if the client is here already. Left out, the answer is 409 and nothing changes."),
});

export type ImportQuery = z.infer<typeof importQuery>;
