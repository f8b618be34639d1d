/** What `along` may name: each label that an exit of these rooms has, once. */
export function exitLabelsOf(rooms: readonly object[]): string[] {
  return [...new Set(rooms.flatMap((room) => Object.keys((room as { exits?: object }).exits ?? {})))];
}
