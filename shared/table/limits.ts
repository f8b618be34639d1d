export const TABLE_LIMITS = {
  messageBytes: 8192,
  nameLength: 24,
  titleLength: 60,
  lineLength: 1000,
  /** Requests from one connection: this many at once, and then so many a second. */
  burst: 40,
  perSecond: 10,
  /** Turns, changes and minutes of the clock. */
  eventsPerGame: 50_000,
  /** Lines that take no turn are counted for each seat, so that one player's can't use up the game. */
  idleLinesPerSeat: 2000,
} as const;
