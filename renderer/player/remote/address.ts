import type { TableClient } from '../../../shared/table/client.ts';
import { linkFragment } from '../../../shared/table/protocol.ts';

export function readAddress(): { key: string; game: string | null; ticket: string | undefined } {
  const fragment = new URLSearchParams(location.hash.slice(1));
  return {
    key: fragment.get('key') ?? '',
    game: fragment.get('game') || null,
    ticket: fragment.get('seat') || undefined,
  };
}

/** Where a game is, or with none the lobby, under this page's link. */
export function hrefOf(handle?: string): string {
  return linkFragment(readAddress().key, handle);
}

export function goTo(handle?: string): void {
  location.hash = hrefOf(handle);
}

/** A whole link, to give to someone else. */
export function linkTo(key: string, handle?: string, ticket?: string): string {
  return `${location.origin}${location.pathname}${linkFragment(key, handle, ticket)}`;
}

/** The address says which game is open, so that a reload, a bookmark and Back all work. */
export function followAddress(client: TableClient, key: string): void {
  const follow = (): void => {
    const address = readAddress();
    if (address.key === key) client.open(address.game, address.ticket);
  };
  follow();
  addEventListener('hashchange', follow);
  let known = client.state().refusal;
  client.subscribe(() => {
    const { refusal, line, game } = client.state();
    if (refusal && refusal !== known && line === 'open') history.replaceState(history.state, '', hrefOf());
    // A ticket has done its work once there is a seat, and has no place in a bookmark.
    else if (game?.summary.seat != null && readAddress().ticket && game.summary.handle === readAddress().game)
      history.replaceState(history.state, '', hrefOf(game.summary.handle));
    known = refusal;
  });
}
