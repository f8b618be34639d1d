interface Lidded {
  openable?: boolean;
  locked?: boolean;
  key?: string;
}

/** Whether its own keys say that it opens and closes. A door does so without any. */
export function saysOpenable({ openable, locked, key }: Lidded): boolean {
  return openable === true || locked === true || key !== undefined;
}

/** For each door, the positions of the rooms whose exits name it. */
export function doorsOf(rooms: readonly { exits?: Record<string, { door?: string }[]> }[]): Map<string, number[]> {
  const doors = new Map<string, number[]>();
  for (const [room, { exits }] of rooms.entries())
    for (const label in exits)
      for (const { door } of exits[label]!)
        if (door !== undefined && !doors.get(door)?.includes(room)) doors.set(door, [...(doors.get(door) ?? []), room]);
  return doors;
}
