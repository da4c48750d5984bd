import { join } from "node:path";
import asc from "assemblyscript/asc";

const OPTIONS = [
  ["-O3", "--noAssert"],
  ["--runtime", "stub", "--importMemory"],
  // The warning is about vectors that cross into JavaScript, and none does.
  ["--enable", "simd", "--disableWarning", "112"],
].flat();

/** The text of `src/battlefield/kernel/binary.ts`, from the source in `kernel`. */
export async function compileKernel(): Promise<string> {
  let binary: Uint8Array = new Uint8Array();
  const baseDir = join(import.meta.dirname, "../kernel");
  const { error, stderr } = await asc.main(
    ["index.ts", "--baseDir", baseDir, "--outFile", "kernel.wasm", ...OPTIONS],
    {
      writeFile(_, contents) {
        binary = Buffer.from(contents);
      },
    },
  );
  if (error) throw new Error(`The kernel does not compile.\n${stderr}`);
  return `// Compiled from the package's \`kernel\` folder by \`npm run kernel\`. Do not edit.
export const KERNEL_BINARY: string =
  "${Buffer.from(binary).toString("base64")}";
`;
}
