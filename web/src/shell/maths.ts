export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 until `from`, 1 from `to` on, and a smooth climb between. */
export function ramp(value: number, from = 0, to = 1): number {
  const u = clamp((value - from) / (to - from));
  return u * u * (3 - 2 * u);
}

/** The share of the way to its goal that a thing with this time constant covers. */
export function approach(elapsedS: number, constantS: number): number {
  return 1 - Math.exp(-elapsedS / constantS);
}
