// Combat as docs/territory.md words it: unit against unit, in exact integers, from the JSON tables.
// It shares no code with the engine. Pieces are plain objects, with hit points in thousandths.

const thousandths = (figure) => BigInt(Math.round(figure * 1000));
const times = (figure, multiplier = 1) => (figure * thousandths(multiplier)) / 1000n;
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0n);
const atLeastZero = (figure) => (figure > 0n ? figure : 0n);
const least = (a, b) => a - atLeastZero(a - b);
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/**
 * Changes the pieces' `hp`. A unit has `hasMoved`, `wasHurtHere` and perhaps `besieges`, a building;
 * a building has `isSite`; each piece has the id of its `terrain`.
 */
export function referenceCombat(tables, units, buildings) {
  const { rules, terrain } = tables;
  const rowOf = (piece) => (units.includes(piece) ? tables.units : tables.buildings)[piece.type];
  const rows = new Map([...units, ...buildings].map((piece) => [piece, rowOf(piece)]));
  const classOf = (unit) => rows.get(unit).class;
  const versus = (unit, target) => rows.get(unit).versus?.[target] ?? 1;
  const stacks = [...groupBy(units, ({ x, y }) => `${x} ${y}`).values()];

  function shelterOf(unit) {
    const shelter = buildings.find(
      (at) => apart(at, unit) === 0 && at.owner === unit.owner && !at.isSite,
    );
    return rows.get(shelter) ?? { defence: 0, rangeBonus: 0 };
  }

  function greatestAura(unit, key) {
    const figures = [...rows].flatMap(([carrier, row]) => {
      const covers =
        row.aura?.[key] !== undefined &&
        carrier.hp > 0n &&
        !carrier.isSite &&
        carrier.owner === unit.owner &&
        row !== rows.get(unit) &&
        apart(carrier, unit) <= row.aura.radius &&
        (row.aura.class === undefined || row.aura.class === classOf(unit));
      return covers ? [row.aura[key]] : [];
    });
    return figures.length > 0 ? Math.max(...figures) : undefined;
  }

  const shots = new Map([...stacks, ...buildings].map((target) => [target, []]));
  for (const unit of units) {
    const { minRange = 0, dugInRange = 0, pierce = false } = rows.get(unit);
    const bonuses = terrain[unit.terrain].rangeBonus + shelterOf(unit).rangeBonus;
    const reach = unit.range + bonuses + (unit.hasMoved ? 0 : dugInRange);
    const reaches = (place) => apart(unit, place) >= minRange && apart(unit, place) <= reach;
    const damage = times(unit.damage, greatestAura(unit, "damage"));
    const targets = stacks.filter(
      (stack) =>
        stack[0].owner !== unit.owner &&
        reaches(stack[0]) &&
        stack.some((enemy) => versus(unit, classOf(enemy)) > 0),
    );
    const returnsFire = rules.returnFire && unit.wasHurtHere && targets.length > 0;
    if (unit.besieges && reaches(unit.besieges) && !returnsFire) {
      shots.get(unit.besieges).push({ pierce, amount: times(damage, versus(unit, "building")) });
      continue;
    }
    const weightOf = (stack) => BigInt(rules.spread === "units" ? stack.length : 1);
    const weight = sum(targets.map(weightOf));
    for (const stack of targets) {
      for (const kind of new Set(stack.map(classOf))) {
        const amount = (times(damage, versus(unit, kind)) / weight) * weightOf(stack);
        shots.get(stack).push({ pierce, kind, amount });
      }
    }
  }
  const fireOn = (target, pierce, kind) =>
    sum(
      shots
        .get(target)
        .filter((shot) => shot.pierce === pierce && shot.kind === kind)
        .map(({ amount }) => amount),
    );

  for (const stack of stacks) {
    const [first] = stack;
    const entrenched = BigInt(stack.filter(({ hasMoved }) => !hasMoved).length);
    const cover =
      thousandths(terrain[first.terrain].defence) + thousandths(shelterOf(first).defence);
    const defence = cover + entrenched * thousandths(rules.entrench);
    for (const [kind, members] of groupBy(stack, classOf)) {
      const exposure = tables.classes?.[kind]?.exposure?.[first.terrain];
      const harm =
        atLeastZero(times(fireOn(stack, false, kind), exposure) - defence) +
        fireOn(stack, true, kind);
      if (rules.casualties !== "weakest-first") {
        for (const unit of members) unit.hp -= least(unit.hp, harm / BigInt(stack.length));
        continue;
      }
      let left = (harm * BigInt(members.length)) / BigInt(stack.length);
      members.sort(
        (a, b) => Number(a.hp - b.hp) || rows.get(a).cost - rows.get(b).cost || a.id - b.id,
      );
      for (const unit of members) {
        const loss = least(unit.hp, left);
        unit.hp -= loss;
        left -= loss;
      }
    }
  }
  for (const building of buildings) {
    const defence = building.isSite ? 0n : thousandths(rows.get(building).defence);
    building.hp -= least(
      building.hp,
      atLeastZero(fireOn(building, false) - defence) + fireOn(building, true),
    );
  }
  for (const unit of units.filter(({ hp }) => hp > 0n)) {
    unit.hp = least(
      thousandths(rows.get(unit).hp),
      unit.hp + thousandths(greatestAura(unit, "heal") ?? 0),
    );
  }
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
