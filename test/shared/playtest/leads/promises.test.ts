import { expect, test } from 'vitest';
import { Explainer } from '../../../../shared/playtest/debugger/explain.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { forRandomGames } from '../../../support/random-games.ts';

const own = (report, seat) => report.players[seat];
const becomes = (wanted, read) => (_, after, seat) => read(after, seat) === wanted;

// Each is read from `play --json`, so that the check shares no code with the leads.
const GOALS = [
  ...['red', 'blue'].flatMap((flag) => [
    [{ flag }, becomes(true, ({ flags }) => flags.includes(flag))],
    [{ notFlag: flag }, becomes(false, ({ flags }) => flags.includes(flag))],
  ]),
  ...['gem', 'lamp', 'coin', 'statue'].map((item) => [
    { hasItem: item },
    becomes(true, (report, seat) => own(report, seat).inventory.includes(item)),
  ]),
  ...['hall', 'yard', 'cave'].flatMap((room) => [
    [{ inRoom: room }, becomes(room, (report, seat) => own(report, seat).room)],
    [{ itemIn: 'coin', room }, becomes(`room:${room}`, ({ items }) => items.coin)],
  ]),
  [{ itemIn: 'coin', container: 'box' }, becomes('container:box', ({ items }) => items.coin)],
  [{ itemOn: 'lamp' }, becomes(true, ({ switchedOn }) => switchedOn.includes('lamp'))],
  [{ quest: 'q0', is: 'completed' }, becomes('completed', ({ quests }) => quests.q0)],
  [{ counter: 'oil', atLeast: 4 }, (before, after) => after.counters.oil > before.counters.oil],
];

test('a lead with no obstacle does what it says when its line is typed', () => {
  const verbs = new Set();
  let [kept, heldUp] = [0, 0];
  forRandomGames(150, (loaded, script, replay) => {
    const playable = new PlayableWorld(loaded);
    const recording = playable.record(script);
    const machine = recording.seek(recording.endOf(script.inputs.length, null));
    const seat = script.seed % script.players.length;
    if (!machine.isPlaying(seat)) return;
    for (const [condition, hasHelped] of GOALS) {
      const [{ remedies }] = new Explainer(playable, recording).list([condition], null, seat, true);
      for (const { words, obstacle, move } of remedies ?? []) {
        if (obstacle) heldUp++;
        else if (/^((take|drop|put|use|read|give|talk|ask|examine|go) |".*"$)/.test(words))
          expect(move, words).toBeDefined();
        if (!move) continue;
        const game = replay();
        // A lead names the room, and leaves the walk there to the author.
        game.machine.set(machine.layout.room.slot + move.seat, machine.layout.indexOf('room', move.room));
        const before = game.report();
        game.playAs(move.seat, move.line);
        expect(hasHelped(before, game.report(), seat), `${JSON.stringify(condition)} by ${words}`).toBe(true);
        verbs.add(move.line.split(' ')[0]);
        kept++;
      }
    }
  });
  expect([kept > 500, heldUp > 500]).toEqual([true, true]);
  expect([...verbs]).toEqual(expect.arrayContaining(['take', 'drop', 'put', 'use', 'give', 'talk', 'go', 'sing']));
});
