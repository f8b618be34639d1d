import type { Prospect, Prospects, Stage } from './prospects.ts';

function isBetter(found: Prospect, known: Prospect | undefined): boolean {
  if (!known) return true;
  if (known.verdict === 'unknown') return found.verdict !== 'unknown' || found.isThorough;
  // A way that a hint has been given from stays, so that following hints never goes in circles.
  return (
    known.verdict === 'open' &&
    found.verdict === 'open' &&
    known.hint === undefined &&
    (found.hint !== undefined || (!known.isTrim && found.way.length < known.way.length))
  );
}

/** All that is known of the moment after some moves. Lines of play that begin alike share their positions. */
export class Position {
  readonly prospects: Prospects = new Map();
  private readonly next = new Map<string, Position>();

  after({ played }: Stage): Position {
    const key = JSON.stringify(played);
    if (!this.next.has(key)) this.next.set(key, new Position());
    return this.next.get(key)!;
  }

  learn(prospects: Prospects): void {
    for (const [goal, found] of prospects)
      if (isBetter(found, this.prospects.get(goal))) this.prospects.set(goal, found);
  }
}
