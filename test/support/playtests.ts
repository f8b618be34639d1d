import { splitSpeaker } from '../../shared/engine/roster.ts';
import { momentOf } from '../../shared/playtest/debugger/moment.ts';
import { PlayableWorld } from '../../shared/playtest/recording/playable-world.ts';
import { load } from './worlds.ts';

export const INTEREST = { seat: 0, focus: null, marked: [], watches: [], steps: false, stateFilter: null };

/** Inputs from typed lines and changes by hand. */
export function inputsOf(lines, players = null) {
  return lines.map((line) => {
    if (typeof line !== 'string') return { seat: 0, change: line };
    const { seat, command } = splitSpeaker(players ?? [], line);
    return { seat: Math.max(0, seat), command };
  });
}

export function record(playable, lines, players = null) {
  return playable.record({ players, seed: 1, inputs: inputsOf(lines, players) });
}

export function momentAfter(world, lines, focus = null) {
  const playable = new PlayableWorld(load(world));
  return momentOf(playable, record(playable, lines), { line: lines.length, step: null }, { ...INTEREST, focus });
}

/** What the debugger lists under "Can be made true by". */
export function leadsTo(world, condition, lines = []) {
  const { endings } = momentAfter({ ...world, endings: [{ id: 'end', when: [condition, { any: [] }] }] }, lines);
  return endings[0].verdicts[0].remedies.map(({ words, obstacle }) =>
    obstacle ? `${words} ${obstacle.final ? 'NEVER' : 'BUT'} ${obstacle.words}` : words,
  );
}
