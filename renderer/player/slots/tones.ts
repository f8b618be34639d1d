/** One synthesised note. Times are in seconds, and pitches in hertz. */
export interface Tone {
  wave: OscillatorType;
  at: number;
  length: number;
  pitch: number;
  slidesTo?: number;
  volume: number;
}

const SILENT = 0.0001;
const RISE = 0.008;

let context: AudioContext | undefined;

/** Gives a function that silences them. */
export function playTones(tones: readonly Tone[]): () => void {
  context ??= new AudioContext();
  if (context.state === 'suspended') context.resume().catch(() => {});
  const output = context.createGain();
  output.connect(context.destination);
  for (const { wave, at, length, pitch, slidesTo = pitch, volume } of tones) {
    const [oscillator, envelope] = [context.createOscillator(), context.createGain()];
    const start = context.currentTime + at;
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slidesTo, start + length);
    envelope.gain
      .setValueAtTime(SILENT, start)
      .linearRampToValueAtTime(volume, start + RISE)
      .exponentialRampToValueAtTime(SILENT, start + length);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
  return () => output.disconnect();
}
