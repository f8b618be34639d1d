import { splitSpeaker } from '../../shared/engine/roster.ts';

export const INTEREST = { seat: 0, focus: null, marked: [], watches: [], steps: false, stateFilter: null };

/** Inputs from typed lines and changes by hand. */
export function inputsOf(lines, players = null) {
  return lines.map((line) => {
    if (typeof line !== 'string') return { seat: 0, change: line };
    const { seat, command } = splitSpeaker(players ?? [], line);
    return { seat: Math.max(0, seat), command };
  });
}

export function record(stage, lines, players = null) {
  return stage.record({ players, seed: 1, inputs: inputsOf(lines, players) });
}
