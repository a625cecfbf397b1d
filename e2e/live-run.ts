import { button, expect } from "./fixtures.ts";

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export const currentOf = (page) => page.getByRole("region", { name: "Current step" }).getByRole("heading").first();

/** A console lets a move settle before it takes another. */
export const moveTo = (page, { title }, move = () => button(page, "Next").click()) =>
  expect(async () => {
    if (!(await currentOf(page).textContent()).includes(title)) await move();
    await expect(currentOf(page)).toContainText(title, { timeout: 1_000 });
  }).toPass();
