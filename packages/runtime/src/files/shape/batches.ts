// The validator keeps every issue that it meets, so a million bad entries would exhaust the memory.
// A large value is therefore shown to it in batches first, and cut short once enough is wrong.
import type { Json } from "@salient/ecs-core";
import { MAX_PROBLEMS } from "../limits.ts";

type Step = string | number;
type Member = readonly [Step, Json];

/** Runs the validator, and gives the path of each fault. */
type Judge = (trial: Json) => readonly (readonly PropertyKey[])[];

/** The validator copes with this many values, even if all are bad. */
const BATCH_VALUES = 5000;
/** Cut no shorter, a cell, a list of players or a row gains no fault that it did not have. */
const KEPT = { entries: 8, keys: 64 };

/** The value, cut short from where it has more faults than can be listed. With fewer, itself. */
export function cutAtFaults(whole: Json, judge: Judge): Json {
  let faults = 0;

  /** `wrap` puts a part of the value where the value stands in the whole, `depth` levels down. */
  function cut(value: Json, depth: number, wrap: (part: Json) => Json): Json {
    // They tell the validator which kind of object this is.
    const tags = Array.isArray(value)
      ? []
      : membersOf(value)
          .filter(([, m]) => sizeOf(m) === 1)
          .slice(0, KEPT.keys);
    const kept: Member[] = [];
    for (const batch of batchesOf(value)) {
      const [step, first] = batch[0];
      if (faults > MAX_PROBLEMS) {
        if (kept.length >= keptOf(value)) break;
        kept.push(...batch.map(shorten));
      } else if (sizeOf(first) > BATCH_VALUES) {
        const within = (part: Json): Json => wrap(like(value, [...tags, [step, part]]));
        kept.push([step, cut(first, depth + 1, within)]);
      } else {
        const trial = like(value, [...tags, ...batch]);
        const own = new Set<PropertyKey>(batch.map(([key], i) => (Array.isArray(value) ? i : key)));
        faults += judge(wrap(trial)).filter((path) => own.has(path[depth])).length;
        kept.push(...batch);
      }
    }
    return like(value, kept);
  }

  const shortened = sizeOf(whole) > BATCH_VALUES ? cut(whole, 0, (part) => part) : whole;
  return faults > MAX_PROBLEMS ? shortened : whole;
}

/** Runs of members that hold a batch of values between them. A larger member is alone in its run. */
function* batchesOf(value: Json): Generator<Member[]> {
  let batch: Member[] = [];
  let size = 0;
  for (const member of Array.isArray(value) ? value.entries() : membersOf(value)) {
    size += sizeOf(member[1]);
    if (size > BATCH_VALUES && batch.length > 0) {
      yield batch;
      [batch, size] = [[], sizeOf(member[1])];
    }
    batch.push(member);
  }
  if (batch.length > 0) yield batch;
}

function shorten([step, value]: Member): Member {
  if (sizeOf(value) <= KEPT.keys) return [step, value];
  return [step, like(value, membersOf(value).slice(0, keptOf(value)).map(shorten))];
}

function keptOf(value: Json): number {
  return Array.isArray(value) ? KEPT.entries : KEPT.keys;
}

function membersOf(value: Json): Member[] {
  return Object.entries(value as Record<string, Json>);
}

/** A list or an object, as the model is, with these members. */
function like(model: Json, members: readonly Member[]): Json {
  return Array.isArray(model) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

/** How many values it holds, counted no further than just past a batch. */
function sizeOf(value: Json | undefined): number {
  if (typeof value !== "object" || value === null) return 1;
  let size = 1;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    size += sizeOf(member);
    if (size > BATCH_VALUES) break;
  }
  return size;
}
