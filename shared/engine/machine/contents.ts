import { NOWHERE } from '../../program/variable.ts';

/** What is in each place, in file order, so that no turn has to look through all the things of a world. */
export class Contents {
  /** The first thing in each place, and the one after each thing; -1 ends the chain. */
  readonly first: Int32Array;
  readonly next: Int32Array;
  /** The thing that was last put in each place. Things often come in order, and the next then goes right after it. */
  private readonly latest: Int32Array;

  constructor(placeCount: number, places: Int32Array) {
    this.first = new Int32Array(placeCount).fill(-1);
    this.latest = this.first.slice();
    this.next = new Int32Array(places.length);
    for (let thing = places.length - 1; thing >= 0; thing--) this.move(thing, NOWHERE, places[thing]!);
  }

  move(thing: number, from: number, to: number): void {
    const { first, next } = this;
    if (from !== NOWHERE) {
      if (this.latest[from] === thing) this.latest[from] = -1;
      if (first[from] === thing) first[from] = next[thing]!;
      else next[this.before(thing, from)] = next[thing]!;
    }
    if (to === NOWHERE) return;
    if (first[to]! < 0 || first[to]! > thing) {
      next[thing] = first[to]!;
      first[to] = thing;
    } else {
      const before = this.before(thing, to);
      next[thing] = next[before]!;
      next[before] = thing;
    }
    this.latest[to] = thing;
  }

  of(place: number): number[] {
    const things: number[] = [];
    for (let thing = this.first[place]!; thing >= 0; thing = this.next[thing]!) things.push(thing);
    return things;
  }

  private before(thing: number, place: number): number {
    const { next } = this;
    const latest = this.latest[place]!;
    let other = latest >= 0 && latest < thing ? latest : this.first[place]!;
    while (next[other]! >= 0 && next[other]! < thing) other = next[other]!;
    return other;
  }
}
