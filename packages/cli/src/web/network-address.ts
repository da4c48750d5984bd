import { networkInterfaces } from "node:os";
import { gateway4async } from "default-gateway";

/** This machine's address on the adapter of its default route, or on its first if it has no route. */
export async function networkAddress(): Promise<string | undefined> {
  const adapters = networkInterfaces();
  const route = await gateway4async().catch(() => null);
  const preferred = (route?.int && adapters[route.int]) || [];
  return [preferred, ...Object.values(adapters)]
    .flat()
    .find((each) => each?.family === "IPv4" && !each.internal)?.address;
}
