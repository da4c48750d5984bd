import { expect, test } from "vitest";
import { Animator } from "./animator.ts";

function setUp(reduced = false) {
  let time = 0;
  const animator = new Animator({
    now: () => time,
    requestFrame() {},
    prefersReducedMotion: () => reduced,
  });
  const seen = [];
  const frameAt = (ms) => {
    time = ms;
    animator.advance();
  };
  return { animator, seen, note: (t) => seen.push(t), frameAt };
}

test("a tween waits out its delay, follows the clock and ends on 1", async () => {
  const { animator, seen, note, frameAt } = setUp();
  const done = animator.tween(100, note, { delay: 50 });
  for (const ms of [10, 75, 900, 950]) frameAt(ms);
  await done;
  expect(seen).toEqual([0.25, 1]);
  expect(animator.isBusy).toBe(false);
});

test("a change of rate hurries a tween from where it is", () => {
  const { animator, seen, note, frameAt } = setUp();
  animator.tween(100, note);
  frameAt(20);
  animator.setRate(4);
  frameAt(30);
  animator.setRate(1);
  frameAt(40);
  expect(seen).toEqual([0.2, 0.6, 0.7]);
});

test("skipping ends a whole chain of tweens, and no later ones", async () => {
  const { animator, seen, note } = setUp();
  const chain = animator.tween(100, note).then(() => animator.tween(100, note));
  await animator.skip();
  await chain;
  animator.tween(100, note);
  expect(seen).toEqual([1, 1]);
  expect(animator.isBusy).toBe(true);
});

test("reduced motion jumps movement to its end, and keeps pauses", () => {
  const { animator, seen, note } = setUp(true);
  animator.tween(100, note);
  expect([seen, animator.isBusy]).toEqual([[1], false]);
  animator.wait(100);
  expect(animator.isBusy).toBe(true);
});

test("a stopped animator touches nothing again", () => {
  const { animator, seen, note, frameAt } = setUp();
  animator.tween(100, note);
  animator.stop();
  animator.tween(0, note);
  frameAt(200);
  expect(seen).toEqual([]);
});
