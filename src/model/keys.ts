/** Typed as a list that is never empty, which is what `z.enum` asks for. */
export const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as [Key, ...Key[]];
