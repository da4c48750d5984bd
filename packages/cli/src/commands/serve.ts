import { homedir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { appOption, examples, pluginOption, wholeNumber } from "../options.ts";
import { print } from "../output.ts";
import { hostOption, portOption } from "../web/listen.ts";
import type { ServeOptions } from "../web/start-server.ts";

const DEFAULT_PORT = 8080;
const MAX_GRACE = 30 * 24 * 60 * 60;

export function addServe(program: Command): void {
  const data = join(homedir(), ".salient", "matches");
  program
    .command("serve")
    .description("serve the game, and host online matches with an HTTP API")
    .addOption(pluginOption())
    .addOption(appOption())
    .addOption(portOption(DEFAULT_PORT))
    .addOption(hostOption())
    .addOption(
      new Option("--data <folder>", "keeps the matches").default(data, "~/.salient/matches"),
    )
    .option("--url <address>", "the public address of a proxy or tunnel to this server", webAddress)
    .option(
      "--grace <seconds>",
      "how long a seat is kept for a player who has left (default: 120)",
      wholeNumber(1, MAX_GRACE),
    )
    .addHelpText("after", examples("salient serve", "salient serve --host 0.0.0.0 --port 3000"))
    .action(serve);
}

async function serve(options: ServeOptions): Promise<void> {
  const { startServer } = await import("../web/start-server.ts");
  const { url, shareUrl, close } = await startServer(options);
  print(`Salient is at ${url}`);
  print(shareUrl ? `Others can join at ${shareUrl}` : "To let others join, add --host 0.0.0.0.");
  print(`The API is described at ${url}api/openapi.json`);
  print(`Matches are kept in ${options.data}`);
  print("Press Ctrl+C to stop.");
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => close().finally(() => process.exit()));
  }
}

function webAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text))
    return new URL(text).href.replace(/\/?$/, "/");
  throw new InvalidArgumentError("It must be an address such as https://play.example.com/.");
}
