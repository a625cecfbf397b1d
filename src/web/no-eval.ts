// Zod probes for `eval` when a schema is made, which the content security policy would report.
// It reads this global as it loads, so the setting holds whichever chunk comes first.
const zodGlobal = globalThis as { __zod_globalConfig?: object };
zodGlobal.__zod_globalConfig = Object.assign(zodGlobal.__zod_globalConfig ?? {}, { jitless: true });
