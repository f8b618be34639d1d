import { z } from 'zod';

// `words` is the move as its player knows it, where `line` may be by ids.
const movesSchema = z.array(z.object({ line: z.string(), once: z.string(), words: z.string().optional() }));
export type UnsentMove = z.infer<typeof movesSchema>[number];

/** A game's moves that have had no answer. They outlast a reload, but not the tab: a week later they would be a surprise. */
export class Outbox {
  moves: UnsentMove[] = [];
  private readonly place: string;

  constructor(handle: string) {
    this.place = `worldwright.table.unsent.${handle}`;
    try {
      this.moves = movesSchema.parse(JSON.parse(sessionStorage.getItem(this.place) ?? '[]'));
    } catch {
      // Storage that is damaged or forbidden holds no moves.
    }
  }

  add(move: UnsentMove): void {
    this.keep([...this.moves, move]);
  }

  remove({ once }: UnsentMove): void {
    this.keep(this.moves.filter((move) => move.once !== once));
  }

  private keep(moves: UnsentMove[]): void {
    this.moves = moves;
    try {
      if (moves.length > 0) sessionStorage.setItem(this.place, JSON.stringify(moves));
      else sessionStorage.removeItem(this.place);
    } catch {
      // They then last while the page stays open.
    }
  }
}
