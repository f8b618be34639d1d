export class OutOfMemory extends Error {}

/** The bytes that all the searches of one run may hold between them. */
export class Memory {
  /** How many states they have stored, freed ones included. */
  states = 0;

  constructor(private left: number) {}

  take(words: number): Int32Array {
    if (words * 4 > this.left) throw new OutOfMemory();
    try {
      const array = new Int32Array(words);
      this.left -= words * 4;
      return array;
    } catch {
      throw new OutOfMemory();
    }
  }

  /** Gives a share of what is left, in bytes, to be used elsewhere. */
  lend(share: number): number {
    const bytes = this.left * share;
    this.left -= bytes;
    return bytes;
  }

  giveBack({ byteLength }: { byteLength: number }): void {
    this.left += byteLength;
  }
}

/** A list of 32-bit numbers that grows within the run's memory. */
export class IntList {
  items: Int32Array = new Int32Array(0);
  length = 0;

  constructor(private readonly memory: Memory) {}

  reserve(more: number): void {
    if (this.length + more <= this.items.length) return;
    const larger = this.memory.take(Math.max(256, Math.ceil((this.length + more) * 1.5)));
    larger.set(this.items);
    this.memory.giveBack(this.items);
    this.items = larger;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(1);
    this.items[this.length++] = value;
  }

  free(): void {
    this.memory.giveBack(this.items);
    [this.items, this.length] = [new Int32Array(0), 0];
  }
}

function hashOf(words: Int32Array, offset: number, count: number): number {
  let hash = 0;
  for (let i = 0; i < count; i++) {
    hash = Math.imul(hash ^ words[offset + i]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

/** A set of packed states, numbered in the order they came, each with the state it came from. Whole states are compared, never just hashes. */
export class StateStore {
  readonly data: IntList;
  readonly parents: IntList;
  /** Open addressing: a state's number plus one, or 0. */
  private table: Int32Array;

  constructor(
    readonly words: number,
    private readonly memory: Memory,
  ) {
    this.data = new IntList(memory);
    this.parents = new IntList(memory);
    this.table = memory.take(256);
  }

  get count(): number {
    return this.parents.length;
  }

  /** Where in the table a state is, or would go. */
  private placeOf(state: Int32Array): number {
    const { table, words } = this;
    const mask = table.length - 1;
    let at = hashOf(state, 0, words) & mask;
    while (table[at] !== 0 && !this.isStoredAt(table[at]! - 1, state)) at = (at + 1) & mask;
    return at;
  }

  private isStoredAt(id: number, state: Int32Array): boolean {
    const { words } = this;
    const stored = this.data.items;
    for (let word = 0; word < words; word++) if (stored[id * words + word] !== state[word]) return false;
    return true;
  }

  /** The state's number, or -1. */
  find(state: Int32Array): number {
    return this.table[this.placeOf(state)]! - 1;
  }

  /** The state's number. It is new if that is what `count` was. */
  add(state: Int32Array, parent: number): number {
    const { table, words, data } = this;
    // Many moves only undo the one before, and that state is much quicker to read than a far part of the table.
    const before = parent >= 0 ? this.parents.items[parent]! : -1;
    if (before >= 0 && this.isStoredAt(before, state)) return before;
    const at = this.placeOf(state);
    if (table[at] !== 0) return table[at]! - 1;
    data.reserve(words);
    this.parents.push(parent);
    for (let word = 0; word < words; word++) data.items[data.length++] = state[word]!;
    table[at] = this.count;
    this.memory.states++;
    if (this.count * 2 > table.length) this.grow();
    return this.count - 1;
  }

  at(id: number): Int32Array {
    return this.data.items.slice(id * this.words, (id + 1) * this.words);
  }

  /** The states from a first one to this one. */
  pathTo(id: number): Int32Array[] {
    const path: Int32Array[] = [];
    for (let at = id; at >= 0; at = this.parents.items[at]!) path.push(this.at(at));
    return path.reverse();
  }

  free(): void {
    this.data.free();
    this.parents.free();
    this.memory.giveBack(this.table);
    this.table = new Int32Array(0);
  }

  private grow(): void {
    const table = this.memory.take(this.table.length * 2);
    const mask = table.length - 1;
    for (let id = 0; id < this.count; id++) {
      let at = hashOf(this.data.items, id * this.words, this.words) & mask;
      while (table[at] !== 0) at = (at + 1) & mask;
      table[at] = id + 1;
    }
    this.memory.giveBack(this.table);
    this.table = table;
  }
}
