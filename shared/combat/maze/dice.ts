import { drawOf, nextState, seedState } from '../../engine/machine/random.ts';

const PURPOSES = ['walls', 'encounters', 'words'] as const;

/** Each purpose has dice of its own, so that changing one option leaves the rest of a maze as it was. */
export class Dice {
  private state: number;

  constructor(seed: number, purpose: (typeof PURPOSES)[number]) {
    this.state = seedState(seed) ^ Math.imul(PURPOSES.indexOf(purpose), 0x85ebca6b);
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    this.state = nextState(this.state);
    return Math.floor(drawOf(this.state) * count);
  }

  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)]!;
  }

  shuffled<T>(list: readonly T[]): T[] {
    const result = [...list];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j]!, result[i]!];
    }
    return result;
  }
}
