// Writes a tarball of each library to the folder that is named, or else to the root.
import { resolve } from "node:path";
import { install, packLibraries, ROOT } from "./workspace.js";

install();
const destination = resolve(process.env.INIT_CWD ?? "", process.argv[2] ?? ROOT);
packLibraries(destination);
console.error(`Packed the libraries in ${destination}.`);
