import { z } from 'zod';
import type { TableClient } from '../../../shared/table/client.ts';
import { recall, remember } from '../../ui/remembered.ts';

/** By link, for two tables may take turns at one address. Too little of the key is kept to be of use. */
function placeFor(key: string): string {
  return `table.person.${key.slice(0, 8)}`;
}

/** Where the browser stores nothing, the tab's history still outlasts a reload. */
export function recallPerson(key: string): string | undefined {
  const token = z.string().max(200).optional();
  return token.safeParse(history.state?.person).data ?? recall(placeFor(key), token, undefined);
}

export function keepPerson(client: TableClient, key: string): void {
  let kept = '';
  client.subscribe(() => {
    const { person, game } = client.state();
    if (!person) return;
    if (history.state?.person !== person) history.replaceState({ person }, '');
    // Two tabs that were opened at once are two people, and the one who takes a seat is the one to remember.
    const now = `${person} ${game?.summary.seat}`;
    if (now !== kept) remember(placeFor(key), person);
    kept = now;
  });
}
