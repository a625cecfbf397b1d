import { randomUUID } from "node:crypto";

const SAMPLES = { uuid: randomUUID, date: () => "2020-03-02" };

/**
 * Every place beside `:id` where a route takes an id, read from the OpenAPI document.
 * A field's `plant` gives the route's entry with that id in that place, and all else that the place requires.
 */
export function idFields({ paths, components }, entry) {
  const [method, path] = entry.route.split(" ");
  const { parameters = [], requestBody } = paths[path.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()] ?? {};
  const resolved = (schema) => (schema.$ref ? components.schemas[schema.$ref.split("/").at(-1)] : schema);
  const variantsOf = (schema) => {
    const { oneOf, anyOf, allOf } = resolved(schema);
    return (oneOf ?? anyOf ?? allOf)?.flatMap(variantsOf) ?? [resolved(schema)];
  };

  function sampleOf(given) {
    const [schema] = variantsOf(given);
    const type = [schema.type].flat()[0];
    if (schema.enum) return schema.enum[0];
    if (type === "object")
      return Object.fromEntries((schema.required ?? []).map((key) => [key, sampleOf(schema.properties[key])]));
    if (type === "string") return SAMPLES[schema.format]?.() ?? "Planted";
    return { array: [], boolean: true }[type] ?? schema.minimum ?? 0;
  }

  /** `put` takes what stands in the schema's place so far. */
  function placesIn(given, name) {
    return variantsOf(given).flatMap((schema) => {
      if (schema.format === "uuid") return [{ name, put: (_, id) => id }];
      if (schema.items)
        return placesIn(schema.items, name).map((place) => ({
          ...place,
          put: (list, id) => [place.put(list?.[0], id)],
        }));
      // Each variant of a union takes its own type, and whatever the entry offers for the rest.
      const [type] = schema.properties?.type?.enum?.length === 1 ? schema.properties.type.enum : [];
      const startFrom = (object) => ({ ...sampleOf(schema), ...object, ...(type && { type }) });
      return Object.entries(schema.properties ?? {}).flatMap(([key, property]) =>
        placesIn(property, [name ?? type, key].filter(Boolean).join(".")).map((place) => ({
          ...place,
          put: (object, id) => ({ ...startFrom(object), [key]: place.put(object?.[key], id) }),
        })),
      );
    });
  }

  const body = requestBody?.content["application/json"]?.schema;
  const inBody = (body ? placesIn(body) : []).map(({ name, put }) => ({
    name,
    plant: (request, id) => ({ ...request, body: put(request.body, id) }),
  }));
  const inAddress = parameters
    .filter((each) => placesIn(each.schema).length > 0 && (each.in !== "path" || each.name !== "id"))
    .map(({ name, in: place }) => ({
      name,
      plant(request, id) {
        if (place === "path") return { ...request, params: { ...request.params, [name]: id } };
        const query = new URLSearchParams(request.query);
        query.set(name, id);
        return { ...request, query: `?${query}` };
      },
    }));
  return [...inBody, ...inAddress];
}
