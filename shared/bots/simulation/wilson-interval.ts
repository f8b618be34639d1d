const Z_95 = 1.959964;

/** The Wilson score interval, which stays honest when all or none are won. */
export function wilsonInterval(won: number, games: number): [number, number] {
  const square = Z_95 ** 2;
  const centre = (won + square / 2) / (games + square);
  const half = (Z_95 * Math.sqrt((won * (games - won)) / games + square / 4)) / (games + square);
  return [won === 0 ? 0 : centre - half, won === games ? 1 : centre + half];
}
