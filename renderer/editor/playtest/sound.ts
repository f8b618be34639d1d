import { z } from 'zod';
import { create } from 'zustand';
import type { GameEvent } from '../../../shared/engine/machine/events.ts';
import { Speaker } from '../../player/story/speaker.ts';
import { recall, remember } from '../../ui/remembered.ts';
import { session } from '../session/session.ts';

export const useSound = create(() => ({ muted: recall('muted', z.boolean(), false) }));

const speaker = new Speaker();

export function toggleMute(): void {
  const muted = !useSound.getState().muted;
  useSound.setState({ muted });
  remember('muted', muted);
  speaker.stop();
}

function soundLine(events: readonly GameEvent[]): void {
  const { viewer } = session.playtest.state;
  const heard = events.filter(({ audience }) => viewer === null || audience & (1 << viewer));
  if (!useSound.getState().muted) void speaker.announce(heard, session.assets.state.source);
}

/** Sounds each line that the author plays. Gives a function that stops. */
export function soundPlayedLines(): () => void {
  return session.engine.linePlayed.listen(soundLine);
}
