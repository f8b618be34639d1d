import type { Machine } from '../../engine/machine/machine.ts';
import type {} from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';

export interface Field {
  slot: number;
  word: number;
  shift: number;
  mask: number;
  min: number;
  /** A value beyond these two is stored as the nearer. */
  max: number;
}

/** Stores a machine's state in as few 32-bit words as its variables' ranges allow. */
export class Packing {
  readonly words: number;
  readonly slots: number[];
  private readonly fieldAt: (Field | undefined)[];
  private readonly fields: Field[] = [];
  private readonly fieldOfBit: Field[] = [];

  constructor(slots: number, variables: { variable: Variable; seats: number; min: number; max: number }[]) {
    this.fieldAt = new Array(slots).fill(undefined);
    let [word, shift] = [0, 0];
    for (const { variable, seats, min, max } of variables) {
      const bits = Math.ceil(Math.log2(max - min + 1));
      for (let seat = 0; bits > 0 && seat < seats; seat++) {
        if (shift + bits > 32) [word, shift] = [word + 1, 0];
        const field = { slot: variable.slot + seat, word, shift, mask: bits === 32 ? -1 : 2 ** bits - 1, min, max };
        this.fields.push(field);
        this.fieldAt[field.slot] = field;
        shift += bits;
        while (this.fieldOfBit.length < word * 32 + shift) this.fieldOfBit.push(field);
      }
    }
    this.words = word + 1;
    this.slots = this.fields.map(({ slot }) => slot);
  }

  private put(state: Int32Array, { word, shift, mask, min, max }: Field, value: number): void {
    state[word] =
      (state[word]! & ~(mask << shift)) | ((((value > max ? max : value < min ? min : value) - min) & mask) << shift);
  }

  packAll({ values }: Machine, state: Int32Array): void {
    for (const field of this.fields) this.put(state, field, values[field.slot]!);
  }

  /** Brings a copy of the state that the journal began in up to date. False if it is still the same. */
  packChanges({ values, journal }: Machine, parent: Int32Array, state: Int32Array): boolean {
    const { words, fieldAt } = this;
    for (let word = 0; word < words; word++) state[word] = parent[word]!;
    for (let i = 0; i < journal.length; i += 2) {
      const field = fieldAt[journal[i]!];
      if (field) this.put(state, field, values[field.slot]!);
    }
    for (let word = 0; word < words; word++) if (state[word] !== parent[word]) return true;
    return false;
  }

  /** Takes a machine from the state `current` to the one at `offset`, touching only the fields that differ. */
  unpack(machine: Machine, current: Int32Array, states: Int32Array, offset: number): void {
    for (let word = 0; word < this.words; word++) {
      const bits = states[offset + word]!;
      for (let changed = bits ^ current[word]!; changed !== 0; ) {
        const { slot, shift, mask, min } = this.fieldOfBit[word * 32 + 31 - Math.clz32(changed & -changed)]!;
        machine.set(slot, (((bits >>> shift) & mask) + min) | 0);
        changed &= ~(mask << shift);
      }
      current[word] = bits;
    }
  }

  /** The bits of the variables that fit. */
  maskOf(fits: (slot: number) => boolean): Int32Array {
    const bits = new Int32Array(this.words);
    for (const { slot, word, shift, mask } of this.fields) if (fits(slot)) bits[word]! |= mask << shift;
    return bits;
  }

  has(slot: number): boolean {
    return this.fieldAt[slot] !== undefined;
  }
}
