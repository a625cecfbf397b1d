import { type Client, type ClientKind, clientName, newClient } from "../../../model/client.ts";
import type { Scope } from "../../platform/http/api.ts";
import { findOrCreateClient, getClient } from "../clients/queries.ts";
import { updateEnquiry } from "./queries.ts";

/** A client of that name who exists already is linked, and left as it is: anyone can type a client's name. */
export function makeClient(outer: Scope, id: string, kind: ClientKind = {}): Promise<Client> {
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    // Writing first locks the row, so that a double click makes one client.
    const { client_id, company, name, email, phone } = await updateEnquiry(db, id, { handled: true });
    if (client_id) return getClient(scope, client_id);

    const client = await findOrCreateClient(scope, clientName.safeParse(company).data ?? name ?? email, {
      ...kind,
      contact_name: name,
      contact_email: email,
      contact_phone: newClient.shape.contact_phone.safeParse(phone).data,
    });
    await updateEnquiry(db, id, { client_id: client.id });
    return client;
  });
}
