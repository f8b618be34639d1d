import { z } from 'zod';
import { create } from 'zustand';
import type { GameEvent } from '../../../shared/engine/events.ts';
import { Speaker } from '../../player/speaker.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { useAssets } from '../document/assets.ts';
import { usePlaytest } from '../session/playtest/playtest.ts';

export const useSound = create(() => ({ muted: recall('muted', z.boolean(), false) }));

const speaker = new Speaker();

export function toggleMute(): void {
  const muted = !useSound.getState().muted;
  useSound.setState({ muted });
  remember('muted', muted);
  speaker.stop();
}

/** For a line that the author has just played. */
export function soundLine(events: readonly GameEvent[]): void {
  const { viewer } = usePlaytest.getState();
  const heard = events.filter(({ audience }) => viewer === null || audience & (1 << viewer));
  if (!useSound.getState().muted) void speaker.announce(heard, useAssets.getState().source);
}
