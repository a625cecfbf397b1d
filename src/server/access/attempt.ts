const USUAL = { kind: "inject-cards", file: "inject-cards.pdf", format: "pdf", control: "mfa", page: 1, number: 1 };

/** Sends one entry of the list of routes as `who`. */
export function attempt(who, { route, id, params, query = "", body, headers: own }, headers = {}) {
  const [method, path] = route.split(" ");
  const values = { ...USUAL, id, code: id, ...params };
  return who.send(method, path.replace(/:(\w+)/g, (_, name) => values[name]) + query, body, { ...own, ...headers });
}
