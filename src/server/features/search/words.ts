import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import { contains, nameIn } from "../../platform/database/lists.ts";
import type { Scope } from "../../platform/http/api.ts";

const eb = expressionBuilder();

export const clientsNamed = ({ db, workspaceId }: Scope, word: string) =>
  db
    .selectFrom("clients")
    .select("id")
    .where("workspace_id", "=", workspaceId)
    .where(contains(nameIn(db, "clients.search_text"), word));

export interface Words {
  all: string[];
  /** Many clients have the same weakness, so a word may name the client, as in "larkfield backups". */
  namingClients: string[];
}

export async function withClientNames(scope: Scope, all: string[]): Promise<Words> {
  const namingClients = [];
  for (const word of all.length > 1 ? all : [])
    if (await clientsNamed(scope, word).limit(1).executeTakeFirst()) namingClients.push(word);
  return { all, namingClients };
}

/** Each word is in the text or in the client's name, and at least one is in the text. */
export function hasEveryWord(
  scope: Scope,
  { all, namingClients }: Words,
  text: Expression<unknown>,
  clientId: Expression<unknown>,
): Expression<SqlBool> {
  const inText = (word: string) => contains(text, word);
  const inEither = (word: string) => eb.or([eb(clientId, "in", clientsNamed(scope, word)), inText(word)]);
  const inTextAlone = all.filter((word) => !namingClients.includes(word));
  const someInText = inTextAlone.length > 0 ? eb.and(inTextAlone.map(inText)) : eb.or(all.map(inText));
  return eb.and([...namingClients.map(inEither), someInText]);
}
