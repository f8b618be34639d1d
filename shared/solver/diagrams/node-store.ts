// Where decision diagrams keep their nodes, and the results of operations on them.
import type { Memory } from '../state-space/state-store.ts';

export const EMPTY = 0;
/** Below the last level: the one state of no digits, and the relation that changes nothing. */
export const END = 1;

/** Before a node's own words stand its level, their number and their hash. */
const HEADER = 3;
const MOST_RESULT_WORDS = 2 ** 24;
const NODES_A_BREATH = 2 ** 12;

/** Holds each list of numbers once. A node is where its list begins, so equal diagrams are the same number. */
export class NodeStore {
  words: Int32Array;
  count = 0;
  private used = HEADER + 2;
  private table: Int32Array;
  /** Four numbers an entry: three that ask, and the answer. A later entry takes an earlier one's place. */
  private results: Int32Array;
  private kept = 0;
  private work = 0;

  /** @param breathe Is called now and then. It may do other work, or throw to give this up. */
  constructor(
    private readonly memory: Memory,
    readonly breathe: () => void,
  ) {
    this.words = memory.take(2 ** 10);
    this.table = memory.take(2 ** 8);
    this.results = memory.take(2 ** 12);
  }

  levelOf(node: number): number {
    return node > END ? this.words[node - 3]! : -1;
  }

  lengthOf(node: number): number {
    return this.words[node - 2]!;
  }

  node(level: number, list: ArrayLike<number>, length: number): number {
    if (++this.work % NODES_A_BREATH === 0) this.breathe();
    let hash = level;
    for (let i = 0; i < length; i++) hash = (Math.imul(hash, 0x9e3779b1) + list[i]!) ^ (hash >>> 17);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
    const { words, table } = this;
    const mask = table.length - 1;
    let at = hash & mask;
    for (let node = table[at]!; node !== EMPTY; at = (at + 1) & mask, node = table[at]!) {
      if (words[node - 1] !== hash || words[node - 3] !== level || words[node - 2] !== length) continue;
      let i = 0;
      while (i < length && words[node + i] === list[i]) i++;
      if (i === length) return node;
    }
    const node = this.used + HEADER;
    if (node + length > words.length) this.words = this.larger(words, Math.ceil((node + length) * 1.6));
    const own = this.words;
    own[node - 3] = level;
    own[node - 2] = length;
    own[node - 1] = hash;
    for (let i = 0; i < length; i++) own[node + i] = list[i]!;
    this.used = node + length;
    table[at] = node;
    if (++this.count * 2 > table.length) this.grow();
    return node;
  }

  /** The answer that was kept, or -1. `a` is never 0. */
  known(a: number, b: number, c: number): number {
    const { results } = this;
    const at = placeOf(a, b, c) & (results.length - 4);
    return results[at] === a && results[at + 1] === b && results[at + 2] === c ? results[at + 3]! : -1;
  }

  keep(a: number, b: number, c: number, answer: number): number {
    if (++this.kept > this.results.length / 8 && this.results.length < MOST_RESULT_WORDS) this.keepMore();
    const { results } = this;
    const at = placeOf(a, b, c) & (results.length - 4);
    results[at] = a;
    results[at + 1] = b;
    results[at + 2] = c;
    results[at + 3] = answer;
    return answer;
  }

  forget(): void {
    this.results.fill(0);
    this.kept = 0;
  }

  free(): void {
    for (const array of [this.words, this.table, this.results]) this.memory.giveBack(array);
  }

  private larger(array: Int32Array, length: number): Int32Array {
    const larger = this.memory.take(length);
    larger.set(array);
    this.memory.giveBack(array);
    return larger;
  }

  private grow(): void {
    const table = this.memory.take(this.table.length * 2);
    const mask = table.length - 1;
    for (const node of this.table) {
      if (node === EMPTY) continue;
      let at = this.words[node - 1]! & mask;
      while (table[at] !== EMPTY) at = (at + 1) & mask;
      table[at] = node;
    }
    this.memory.giveBack(this.table);
    this.table = table;
  }

  private keepMore(): void {
    const old = this.results;
    this.results = this.memory.take(old.length * 4);
    this.kept = 0;
    for (let at = 0; at < old.length; at += 4)
      if (old[at]) this.keep(old[at]!, old[at + 1]!, old[at + 2]!, old[at + 3]!);
    this.memory.giveBack(old);
  }
}

function placeOf(a: number, b: number, c: number): number {
  const hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
  return (hash ^ (hash >>> 15)) << 2;
}
