/** A version 4 UUID. Browsers withhold `crypto.randomUUID` from pages served over plain HTTP. */
export function newId(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(36))];
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (kind, index: number) => {
    const random = (digits[index] ?? 0) % 16;
    return (kind === "x" ? random : 8 + (random % 4)).toString(16);
  });
}
