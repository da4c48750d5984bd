// The process in which one benchmark has one run.
import { once } from "node:events";
import { type Run, runSuite } from "@salient/benchmarks";
import { messageOf } from "@salient/runtime";

export type Outcome = Run | { readonly failure: string };

const [request] = await once(process, "message");
const outcome: Outcome = await runSuite(request).catch((error) => ({ failure: messageOf(error) }));
process.send?.(outcome, () => process.exit());
