import type { GameEvent, Media, PartEvent } from '../../../shared/engine/machine/events.ts';
import { loadedScreens } from '../slots/screens.ts';
import { playTones, type Tone } from '../slots/tones.ts';
import type { AssetSource } from './pictures.tsx';

function mediaOf(event: GameEvent): (Media | undefined)[] {
  if (event.type === 'finale') return event.sections.map(({ media }) => media).reverse();
  return 'media' in event ? [event.media] : [];
}

function partTones(events: readonly GameEvent[]): Tone[] {
  return Object.entries(loadedScreens()).flatMap(
    ([name, { tones }]) =>
      tones?.(events.filter((event): event is PartEvent => event.type === 'part' && event.part === name)) ?? [],
  );
}

/** Plays one sound file at a time, and the parts' tones. It is given only lines that were just played, never a replay. */
export class Speaker {
  private playing: HTMLAudioElement | undefined;
  private requests = 0;
  private silenceTones: (() => void) | undefined;

  /** Plays the last sound of a line. A new room or an end screen with none of its own ends the sound before it. */
  async announce(events: readonly GameEvent[], source: AssetSource): Promise<void> {
    const name = events.flatMap(mediaOf).findLast((media) => media?.sound)?.sound;
    if (name || events.some(({ type }) => type === 'room' || type === 'finale')) this.stop();
    const tones = partTones(events);
    if (tones.length > 0) {
      this.silenceTones?.();
      this.silenceTones = playTones(tones);
    }
    if (!name) return;
    const request = this.requests;
    const url = await source(name);
    if (!url || request !== this.requests) return;
    const audio = new Audio(url);
    this.playing = audio;
    await audio.play().catch((error: Error) => {
      // A browser allows no sound before the first click or key. After any other refusal the story goes on without.
      if (error.name !== 'NotAllowedError') return;
      const touched = new AbortController();
      const retry = (): void => {
        touched.abort();
        if (this.playing === audio) audio.play().catch(() => {});
      };
      for (const type of ['click', 'keyup']) addEventListener(type, retry, { signal: touched.signal });
    });
  }

  stop(): void {
    this.requests++;
    this.silenceTones?.();
    this.silenceTones = undefined;
    this.playing?.pause();
    this.playing = undefined;
  }
}
