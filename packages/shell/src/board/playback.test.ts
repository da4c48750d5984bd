import { expect, it } from "vitest";
import { Playback } from "./playback.ts";

/** A scene that logs its calls, and whose animations end only when they are told to. */
function createPlayback() {
  const log = [];
  let finish = () => {};
  const scene = {
    show: (world) => log.push(`show ${world}`),
    async animate(event) {
      log.push(`start ${event}`);
      await new Promise((resolve) => {
        finish = resolve;
      });
      log.push(`end ${event}`);
    },
  };
  const skip = async () => {
    finish();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { log, skip, playback: new Playback(scene, { skip }) };
}

it("plays events one after another, and then shows the position", async () => {
  const { log, skip, playback } = createPlayback();
  const played = playback.play("after", ["walk", "hit"], 1);
  await skip();
  await skip();
  await played;
  expect(log).toEqual(["start walk", "end walk", "start hit", "end hit", "show after"]);
});

it("drops the rest of a turn that is cut short, and draws last what cut it", async () => {
  const { log, playback } = createPlayback();
  void playback.play("after", ["walk", "hit"], 1);
  playback.show("sought");
  await expect.poll(() => log).toEqual(["start walk", "show sought", "end walk", "show sought"]);
});

it("draws nothing once it is stopped", async () => {
  const { log, skip, playback } = createPlayback();
  const played = playback.play("after", ["walk", "hit"], 1);
  playback.stop();
  await skip();
  await played;
  expect(log).toEqual(["start walk", "end walk"]);
});
