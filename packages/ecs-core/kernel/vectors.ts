// Vectors of 16-bit, 32-bit or 64-bit figures. Each test of a size is settled by the compiler.

export function addressOf<Figure>(array: i32, index: i32): i32 {
  return array + index * i32(sizeof<Figure>());
}

/** Which of the 16 bytes from this address have the value. */
export function bytesEqual(address: i32, value: i32): v128 {
  return i8x16.eq(v128.load(address), i8x16.splat(i8(value)));
}

export function addTo<Figure>(address: i32, figures: v128): void {
  v128.store(address, v128.add<Figure>(v128.load(address), figures));
}

/** The vector that starts one figure into `first`, where `second` follows it. */
export function oneLaneOn<Figure>(first: v128, second: v128): v128 {
  if (sizeof<Figure>() === 2) return v128.shuffle<i16>(first, second, 1, 2, 3, 4, 5, 6, 7, 8);
  if (sizeof<Figure>() === 4) return v128.shuffle<i32>(first, second, 1, 2, 3, 4);
  return v128.shuffle<i64>(first, second, 1, 2);
}

/** The vector that starts one figure before `second`. */
export function oneLaneBack<Figure>(first: v128, second: v128): v128 {
  if (sizeof<Figure>() === 2) return v128.shuffle<i16>(first, second, 7, 8, 9, 10, 11, 12, 13, 14);
  if (sizeof<Figure>() === 4) return v128.shuffle<i32>(first, second, 3, 4, 5, 6);
  return v128.shuffle<i64>(first, second, 1, 2);
}

/** Makes each of the first bytes as wide as a figure. */
export function widenBytes<Figure>(bytes: v128): v128 {
  const shorts = i16x8.extend_low_i8x16_s(bytes);
  if (sizeof<Figure>() === 2) return shorts;
  const ints = i32x4.extend_low_i16x8_s(shorts);
  return sizeof<Figure>() === 4 ? ints : i64x2.extend_low_i32x4_s(ints);
}

export function loadTwoDoubles<Figure>(address: i32): v128 {
  if (isFloat<Figure>()) return v128.load(address);
  return f64x2.convert_low_i32x4_s(v128.load64_zero(address));
}

/** For whole numbers from 0 to 2^31. Adding 2^52 leaves one in a double's low bits, far faster than a conversion. */
export function storeTwoInts(address: i32, doubles: v128): void {
  const bits = f64x2.add(doubles, f64x2.splat(0x10000000000000));
  v128.store64_lane(address, v128.shuffle<i32>(bits, bits, 0, 2, 0, 2), 0);
}
