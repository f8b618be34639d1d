import { expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import {
  buttonLineInWords,
  filled,
  fillingsFor,
  lineByIds,
  surroundingsOf,
} from '../../../shared/seats/surroundings.ts';
import { format1Texts, load, playable, sampleTexts } from '../../support/worlds.ts';
import { edited, loadTexts } from '../edits/edited.ts';

function filledIn(scene, prompt, owner, number) {
  return (fillingsFor(scene, prompt, owner)?.map(({ text }) => text) ?? [number]).flatMap((text) => {
    const next = filled(prompt, text);
    return typeof next === 'string' ? next : filledIn(scene, next, owner, number);
  });
}

/** Every line that taps can make, where the player knows one number. */
function tapsIn(scene, number = '0') {
  const choices = (scene.choices ?? []).map(({ id }) => `#${id}`);
  return scene.mustChoose
    ? choices
    : [
        ...choices,
        ...[
          ...scene.exits,
          ...scene.commands,
          ...scene.phrases,
          ...scene.things.flatMap(({ commands }) => commands),
        ].map((line) => lineByIds(scene, line)),
        ...scene.prompts.flatMap((prompt) => filledIn(scene, prompt, undefined, number)),
        ...scene.things.flatMap((thing) => thing.prompts.flatMap((prompt) => filledIn(scene, prompt, thing, number))),
      ];
}

const upgraded = (name) => edited(format1Texts(name), { do: 'upgrade' }).loaded;

test.each([
  ...['manor', 'waterworks', 'quince-supper'].map((name) => [name, () => loadTexts(sampleTexts(name))]),
  ...['last-boat', 'salt-light'].map((name) => [name, () => upgraded(name)]),
])(
  'each turn of each win of %s can be made by taps',
  (_, loading) => {
    const { world, playtests } = loading();
    const isWin = ({ outcome, ending }) => outcome === 'won' || world.endings.find(({ id }) => id === ending)?.victory;
    const wins = playtests.filter(({ data }) => isWin(data.expect));
    expect(wins.length).toBeGreaterThan(0);
    for (const { data } of wins) {
      const [typed, tapped] = [new Game(world, data), new Game(world, data)];
      for (const line of data.commands) typed.play(line);
      const { machine } = tapped;
      const stateAfter = (seat, line) => {
        const mark = machine.journal.length;
        tapped.playAs(seat, line);
        const state = machine.values.join();
        machine.rollBack(mark);
        machine.agenda.wakeAll();
        return state;
      };
      for (const { seat, command } of typed.inputsFrom(0)) {
        const wanted = stateAfter(seat, command);
        const taps = tapsIn(surroundingsOf(machine, seat, true), /\d+$/.exec(command)?.[0]);
        const tap = taps.includes(command) ? command : taps.find((line) => stateAfter(seat, line) === wanted);
        expect(tap, command).toBeDefined();
        tapped.playAs(seat, tap);
      }
      expect(tapped.finales.at(-1)).toEqual(typed.finales.at(-1));
    }
  },
  60_000,
);

const shed = (more = {}) =>
  surroundingsOf(
    new Game(
      playable(
        load({
          game: { format: 2, startItems: ['crank', 'twig'] },
          rooms: [
            { id: 'shed', items: ['sluice', 'statue'], exits: { north: 'shed', down: { to: 'shed', hidden: true } } },
          ],
          items: [
            { id: 'crank' },
            { id: 'twig' },
            { id: 'sluice', scenery: true, on: [{ verb: 'turn', with: 'crank', effects: [{ setFlag: 'flooded' }] }] },
            { id: 'statue', scenery: true },
          ],
          ...more,
        }),
      ),
    ).machine,
    0,
    true,
  );

test('what solves a puzzle offers the same as what does not', () => {
  const offers = (id) => {
    const { commands, prompts } = shed().things.find((thing) => thing.id === id);
    return [...commands, ...prompts.map(({ label }) => label)].map((line) => line.replace(id, 'it'));
  };
  expect(offers('sluice')).toEqual(offers('statue'));
  expect(offers('sluice')).toContain('turn it');
  expect(offers('crank')).toEqual(offers('twig'));
  expect(offers('crank')).toEqual(expect.arrayContaining(['use it on…', 'show it to…']));
});

test('a number is asked for, and what is hidden is not offered', () => {
  const scene = shed({
    actions: [
      { id: 'dial', phrases: ['dial 472'] },
      { id: 'magic', phrases: ['xyzzy'], hidden: true },
    ],
  });
  expect(scene.prompts).toMatchObject([{ label: 'dial…', asks: ['number'] }]);
  expect(JSON.stringify(scene)).not.toMatch(/472|xyzzy|down/);
});

test('a line that a button made by ids is shown in words', () => {
  const things = [
    { kind: 'item', id: 'cat', name: 'china cat' },
    { kind: 'npc', id: 'cat', name: 'Tibbs' },
    { kind: 'item', id: 'hat_box', name: 'box' },
  ];
  const inWords = (line) => buttonLineInWords({ things, choices: [{ id: 'bye', prompt: 'Goodbye.' }] }, line);
  expect(inWords('put #item/cat in #hat_box')).toBe('put china cat in box');
  expect(inWords('show #hat_box to #npc/cat')).toBe('show box to Tibbs');
  expect(inWords('#bye')).toBe('Goodbye.');
  expect(inWords('west')).toBe('west');
});
