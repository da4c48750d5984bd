import { writeFileSync } from "node:fs";
import { compileKernel } from "./compile-kernel.ts";

writeFileSync(
  new URL("../src/battlefield/kernel/binary.ts", import.meta.url),
  await compileKernel(),
);
