import type { Profile } from "./profile.ts";

const IT_SERVICE = /\b(it|ict|msp)\b|managed service|help ?desk|tech(nical)? support/i;

/** The vendor that looks after a client's computers, if its profile lists one. */
export const itFirmAmong = (vendors: Profile["vendors"]) =>
  vendors.find(({ name, service }) => IT_SERVICE.test(service || name));
