import axe from "axe-core";
import { expect } from "vitest";

/** Fails on anything that axe finds on the page as it is now. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const results = await globalThis.axe.run({ resultTypes: ["violations"], preload: false });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
}
