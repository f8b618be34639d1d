/** What one line has done for a player. */
interface Results {
  tries: number;
  /** How often it moved their pawn or a tracker. */
  hits: number;
}

/** What a card player has found out about one tile, or room, in this game. */
export class TileMemory {
  /** The turns that it has begun here. */
  turns = 0;
  /** Until that many, it looks to its cards. Once one has moved its pawn from here, it always does. */
  trustsCardsUntil = 1;
  private readonly results = new Map<string, Results>();

  get trustsCards(): boolean {
    return this.turns <= this.trustsCardsUntil;
  }

  trustCardsFor(turns: number): void {
    this.trustsCardsUntil = Math.max(this.trustsCardsUntil, this.turns + turns);
  }

  note(line: string, isHit: boolean): void {
    const { tries, hits } = this.resultsOf(line);
    this.results.set(line, { tries: tries + 1, hits: hits + Number(isHit) });
  }

  resultsOf(line: string): Results {
    return this.results.get(line) ?? { tries: 0, hits: 0 };
  }
}
