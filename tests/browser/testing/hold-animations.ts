/** Stops the clock that animations run by, so that one is sure to outlast whatever `during` does. */
export async function holdingAnimations(page, during) {
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await during();
  await page.evaluate(() => delete performance.now);
}
