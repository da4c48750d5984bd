// Reads the match on screen through `window.salient`. All input goes through real events.

/** `{ mode, kind, turnsPlayed, viewer, canOrder, isAnimating, paused, pendingOrders, outcome, hash }` */
export function status(page) {
  return page.evaluate(() => globalThis.salient?.status() ?? null);
}

/** The mode's description of what the viewer sees. */
export function state(page) {
  return page.evaluate(() => salient.state());
}

/** Waits until the status meets a condition, and returns it. By default: until the board is there. */
export async function waitForMatch(page, condition = ({ hasBoard }) => hasBoard, timeout = 90_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const now = await status(page);
    if (now && condition(now)) return now;
    if (Date.now() > deadline) {
      throw new Error(`The match never met ${condition}. Its status: ${JSON.stringify(now)}`);
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** Waits until the viewer may give an order, or the match is over, with the board at rest. */
export function waitForTurn(page) {
  return waitForMatch(
    page,
    (now) => now.hasBoard && !now.isAnimating && (now.canOrder || now.outcome),
  );
}

/** The middle of a cell, as `{ x, y }` in the window. */
export async function locate(page, cell) {
  const found = await page.waitForFunction((at) => globalThis.salient?.locate(at), cell);
  return found.jsonValue();
}

/** The options are those of Playwright's `mouse.click`, or `{ touch: true }` for a tap. */
export async function clickCell(page, cell, { touch, ...options } = {}) {
  const { x, y } = await locate(page, cell);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, options));
}
