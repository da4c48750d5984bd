import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileKernel } from "./compile-kernel.ts";

test("the kernel's binary is that of its source, or `npm run kernel` is due", async () => {
  const committed = readFileSync(
    new URL("../src/battlefield/kernel/binary.ts", import.meta.url),
    "utf8",
  );
  expect(committed).toBe(await compileKernel());
});
