import type { CombatEvent } from '../../../shared/combat/play/log.ts';
import type { Tone } from '../slots/tones.ts';

/** An event that is seen or heard, `at` seconds after its line. */
export interface Cue {
  event: CombatEvent;
  at: number;
}

const BEAT = 0.2;
/** However many blows a round has, the last one falls by then. */
export const LATEST_CUE = 1;

function tune(pitches: number[], step: number): Tone[] {
  return pitches.map((pitch, i) => ({
    wave: 'triangle',
    at: i * step,
    length: i === pitches.length - 1 ? 0.9 : step * 2,
    pitch,
    volume: 0.16,
  }));
}

const SOUNDS: Partial<Record<CombatEvent['kind'], Tone[]>> = {
  hit: [
    { wave: 'triangle', at: 0, length: 0.18, pitch: 190, slidesTo: 50, volume: 0.4 },
    { wave: 'square', at: 0, length: 0.05, pitch: 420, slidesTo: 140, volume: 0.06 },
  ],
  miss: [{ wave: 'sine', at: 0, length: 0.16, pitch: 1100, slidesTo: 380, volume: 0.08 }],
  heal: [{ wave: 'sine', at: 0, length: 0.35, pitch: 520, slidesTo: 780, volume: 0.1 }],
  victory: tune([392, 523, 659, 784], 0.11),
  death: tune([294, 262, 233, 147], 0.24),
};

/** One beat for pop-ups and sounds, so that a round's blows come one after another. */
export function cuesOf(events: readonly CombatEvent[]): Cue[] {
  const cued = events.filter(({ kind }) => SOUNDS[kind]);
  const beat = Math.min(BEAT, LATEST_CUE / cued.length);
  return cued.map((event, i) => ({ event, at: i * beat }));
}

export function tonesOf(events: readonly CombatEvent[]): Tone[] {
  // A party that dies together has one lament.
  const once = events.filter(
    (event) => event.kind !== 'death' || event === events.find(({ kind }) => kind === 'death'),
  );
  return cuesOf(once).flatMap(({ event, at }) => SOUNDS[event.kind]!.map((tone) => ({ ...tone, at: at + tone.at })));
}
