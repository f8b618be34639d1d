import { linkFragment } from '../../../shared/protocol/table.ts';
import type { TableClient } from '../../../shared/table/client.ts';

export function readAddress(): { key: string; game: string | null } {
  const fragment = new URLSearchParams(location.hash.slice(1));
  return { key: fragment.get('key') ?? '', game: fragment.get('game') || null };
}

/** Where a game is, or with none the lobby, under this page's link. */
export function hrefOf(handle?: string): string {
  return linkFragment(readAddress().key, handle);
}

export function goTo(handle?: string): void {
  location.hash = hrefOf(handle);
}

/** A whole link, to give to someone else. */
export function linkTo(key: string, handle?: string): string {
  return `${location.origin}${location.pathname}${linkFragment(key, handle)}`;
}

/** The address says which game is open, so that a reload, a bookmark and Back all work. */
export function followAddress(client: TableClient, key: string): void {
  const follow = (): void => {
    if (readAddress().key === key) client.open(readAddress().game);
  };
  follow();
  addEventListener('hashchange', follow);
  let known = client.state().refusal;
  client.subscribe(() => {
    const { refusal, line } = client.state();
    if (refusal && refusal !== known && line === 'open') history.replaceState(history.state, '', hrefOf());
    known = refusal;
  });
}
