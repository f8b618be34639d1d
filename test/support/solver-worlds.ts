import fc from 'fast-check';
import { loadWorld } from '../../shared/load/load-world.ts';
import { FORMATS } from './random-things.ts';

const RIVAL_PHRASES = [
  'sing',
  'take gem',
  'take jewel',
  'take nap',
  'ask <monk> about tide',
  'take <gem>',
  'wait',
  'go north',
  'drop <coin>',
  'use lamp',
  'rub <lamp>',
  'give <coin> to <monk>',
  'put coin in box',
];

/** Random worlds with few enough states to search whole, in which actions may also steal the lines of built-in commands. */
export const solverCases = (format) =>
  fc
    .record({
      world: FORMATS[format - 1].randomWorld,
      seats: fc.constantFrom(1, 1, 1, 2),
      loose: fc.constantFrom('gem', 'lamp', 'coin', 'none'),
      bag: fc.constantFrom(false, false, false, true),
      phrases: fc.tuple(
        fc.constantFrom('sing', 'sing', ...RIVAL_PHRASES),
        fc.constantFrom('rub <lamp>', 'rub <lamp>', ...RIVAL_PHRASES),
      ),
      blockedText: fc.constantFrom(undefined, 'No.'),
      alias: fc.constantFrom([], [], ['coin'], ['jewel']),
      triggers: fc.nat(3),
      topic: fc.boolean(),
      shuns: fc.constantFrom([], [], [{ not: [{ visited: 'cave' }] }], [{ notFlag: 'red' }]),
    })
    .map(({ world, seats, loose, bag, phrases, blockedText, alias, triggers, topic, shuns }) => {
      const [monk] = world.npcs;
      const data = {
        ...world,
        game: { ...world.game, startItems: loose === 'coin' ? ['coin'] : [] },
        items: world.items.map((item) => ({
          ...item,
          portable: item.id === loose || (bag && item.id === 'chest' && item.portable),
          aliases: item.id === 'gem' ? alias : [],
        })),
        npcs: [
          topic
            ? { ...monk, dialogue: [], topics: monk.dialogue?.map((line) => ({ id: 'tide', prompt: 'sea', ...line })) }
            : monk,
        ],
        actions: world.actions.map((action, i) => (i < 2 ? { ...action, phrases: [phrases[i]], blockedText } : action)),
        triggers: world.triggers.slice(0, triggers),
        endings: world.endings.map((ending) =>
          ending.when && shuns.length ? { ...ending, when: [ending.when[0], ...shuns] } : ending,
        ),
      };
      return { data, players: ['ada', 'bo'].slice(0, seats) };
    });

/** As JSON, which is quicker to write than YAML. */
export function loadData(data) {
  return loadWorld(
    Object.entries(data).map(([name, part]) => ({
      path: `${name}.yaml`,
      text: JSON.stringify(part),
      encoding: 'utf-8',
    })),
  );
}
