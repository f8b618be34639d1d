import fc from 'fast-check';
import { pick, shaped, some } from './random-worlds.ts';

const ROOMS = ['hall', 'yard', 'cave'];
const FLAGS = ['a', 'b', 'c', 'd', 'e'];
const ITEMS = ['rope', 'lamp', 'gem'];
const [room, flag, item] = [pick(ROOMS), pick(FLAGS), pick(ITEMS)];
const few = (element, minLength, maxLength) => fc.array(element, { minLength, maxLength });
const often = (weight, arbitrary) => ({ weight, arbitrary });

const plain = fc.oneof(
  often(6, shaped({ flag })),
  often(3, shaped({ hasItem: item })),
  shaped({ notFlag: flag }),
  shaped({ inRoom: room }),
  shaped({ inReach: item }),
  shaped({ visited: room }),
  shaped({ counter: pick(['n']), atLeast: pick([1, 2, 3]) }),
);
const condition = fc.oneof(
  often(6, plain),
  shaped({ any: few(fc.oneof(plain, shaped({ all: few(plain, 2, 2) })), 2, 2) }),
);
const change = fc.oneof(
  often(10, shaped({ setFlag: flag })),
  often(3, shaped({ addCounter: pick(['n']), by: pick([1, 1, 2]) })),
  shaped({ clearFlag: flag }),
  shaped({ removeItem: item }),
  shaped({ giveItem: item }),
  shaped({ moveItem: item, to: room }),
  shaped({ moveTo: room }),
);
const effect = fc.oneof(often(8, change), shaped({ if: few(plain, 1, 1), then: few(change, 1, 2) }));
const rule = shaped({ when: some(condition, 2), effects: few(effect, 1, 3), once: fc.boolean() });
const exit = (to) => shaped({ to: pick([to]) }, { when: few(plain, 1, 1) });

/** Worlds that are all puzzle: several ways to most things, some of which spoil others. */
export const puzzleWorlds = (format) =>
  fc
    .record({
      actions: few(rule, 6, 8),
      triggers: some(rule, 2),
      endings: few(few(condition, 1, 3), 2, 2),
      exits: fc.tuple(exit('yard'), exit('cave'), exit('hall')),
      homes: few(room, 3, 3),
      isDark: fc.boolean(),
      stages: few(few(plain, 1, 1), 1, 2),
    })
    .map(({ actions, triggers, endings, exits: [north, down, up], homes, isDark, stages }) => ({
      game: { title: 'T', format, counters: [{ id: 'n', min: 0, max: 4 }] },
      rooms: [{ exits: { north } }, { exits: { south: 'hall', down } }, { exits: { up }, dark: isDark }].map(
        (more, i) => ({
          id: ROOMS[i],
          items: ITEMS.filter((_, each) => homes[each] === ROOMS[i]),
          ...more,
        }),
      ),
      items: ITEMS.map((id) => ({ id, light: id === 'lamp' })),
      actions: actions.map(({ when, effects, once }, i) => ({
        id: `rite${i}`,
        phrases: [`rite ${'abcdefgh'[i]}x`],
        ...((once || when.length) && { when: [...when, ...(once ? [{ notFlag: `done${i}` }] : [])] }),
        effects: [...(once ? [{ setFlag: `done${i}` }] : []), ...effects],
      })),
      triggers: triggers.map(({ when, effects }, i) => ({ id: `t${i}`, when: [{ flag: FLAGS[i] }, ...when], effects })),
      quests: [{ id: 'q', stages: stages.map((when) => ({ objective: 'Go on.', when })) }],
      endings: endings.map((when, i) => ({
        id: `e${i}`,
        when: [...when, i ? { quest: 'q', is: 'completed' } : { flag: 'e' }],
      })),
    }));
