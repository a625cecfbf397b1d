/** Keeps one result under each name, until it is asked for with other input. A failure is not kept. */
export function createCache<Result>() {
  const kept = new Map<string, { key: string; result: Promise<Result> }>();
  return (name: string, input: object, make: () => Promise<Result>): Promise<Result> => {
    const [key, earlier] = [JSON.stringify(input), kept.get(name)];
    if (earlier?.key === key) return earlier.result;
    const result = make();
    kept.set(name, { key, result });
    result.catch(() => kept.delete(name));
    return result;
  };
}
