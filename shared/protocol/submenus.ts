/** Gathers the commands that name a submenu under one item, which stands where the first of them did. */
export function withSubmenus<Command extends { submenu?: string }, Item>(
  commands: readonly Command[],
  itemOf: (command: Command) => Item,
  submenuOf: (label: string, items: Item[]) => Item,
): Item[] {
  return commands.flatMap((command) => {
    const { submenu } = command;
    if (submenu === undefined) return [itemOf(command)];
    const gathered = commands.filter((other) => other.submenu === submenu);
    return command === gathered[0] ? [submenuOf(submenu, gathered.map(itemOf))] : [];
  });
}
