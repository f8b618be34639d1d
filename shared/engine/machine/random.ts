// A seed must give the same game in every release, so this generator (Mulberry32) is part of the format. Never change it.

export function seedState(seed: number): number {
  return (seed | 0) ^ Math.imul(Math.floor(seed / 2 ** 32), 0x9e3779b1);
}

export function nextState(state: number): number {
  return (state + 0x6d2b79f5) | 0;
}

/** The draw that a state stands for: at least 0 and below 1. */
export function drawOf(state: number): number {
  let mixed = Math.imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}
