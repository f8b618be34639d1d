import { create } from 'zustand';
import type { TableAddress } from '../../../shared/protocol/hosting.ts';
import type { GameSummary, Lobby } from '../../../shared/protocol/table.ts';

export interface HostingState {
  /** Null while no table is hosted. */
  address: TableAddress | null;
  /** Why hosting ended, where nobody asked it to. */
  trouble: string | null;
  lobby: Lobby | null;
  /** The handle of the game that the playtest follows. */
  watched: string | null;
}

export const useHosting = create<HostingState>(() => ({ address: null, trouble: null, lobby: null, watched: null }));

/** Until then, the editor shows nothing of tables but the command. */
export function isInUse({ address, trouble }: HostingState): boolean {
  return address !== null || trouble !== null;
}

export function isPast({ status }: GameSummary): boolean {
  return status === 'over' || status === 'closed';
}

export function playersConnected({ lobby }: HostingState): number {
  const games = lobby?.games.filter((game) => !isPast(game)) ?? [];
  return games.flatMap(({ players }) => players.filter(({ connected }) => connected)).length;
}
