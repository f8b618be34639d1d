/** An import from one folder into another. */
export interface Import {
  from: string;
  to: string;
  words: string;
}

/** The fewest imports that lead from a folder back to it. */
function wayBackTo(folder: string, imports: readonly Import[]): Import[] | undefined {
  const ways = new Map<string, Import[]>([[folder, []]]);
  for (const [reached, way] of ways) {
    for (const next of imports) {
      if (next.from !== reached || next.to === reached) continue;
      if (next.to === folder) return [...way, next];
      if (!ways.has(next.to)) ways.set(next.to, [...way, next]);
    }
  }
  return undefined;
}

/** Enough circles to name every folder that is in one. */
export function circlesIn(imports: readonly Import[]): Import[][] {
  const circles: Import[][] = [];
  for (const folder of new Set(imports.map(({ from }) => from))) {
    const circle = circles.flat().some(({ from }) => from === folder) ? undefined : wayBackTo(folder, imports);
    if (circle) circles.push(circle);
  }
  return circles;
}
