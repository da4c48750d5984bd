import { expect, test } from "vitest";
import { peers } from "../extras.ts";
import { enginePopulation } from "./engine.ts";

const libraries = { engine: { population: enginePopulation }, ...peers };

test.each(Object.keys(libraries))("%s does all the work that is timed", (name) => {
  const them = libraries[name].population();
  for (let round = 0; round < 2; round++) {
    expect([them.create(50), them.move(), them.move(), them.distance()]).toEqual([50, 50, 50, 200]);
    expect([them.attachAll(), them.detachAll(), them.destroyAll()]).toEqual([50, 0, 0]);
  }
});
