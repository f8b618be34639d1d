import { z } from 'zod';
import { conditions, effects, mapping, optional, required, story } from '../../format/fields.ts';
import { defineEffect } from '../definition.ts';

const say = defineEffect({
  key: 'say',
  title: 'Show text',
  schema: mapping({
    say: required(story, 'Shows this text: to all players in a quest or a game trigger, and otherwise to the player.'),
  }),
  sentence: 'say {say}',
  compile(rule, compiler) {
    const text = compiler.text(rule, 'say');
    const { shared } = compiler;
    return (machine, seat) => machine.tell(text, seat, shared ? machine.everySeat : 1 << seat);
  },
});

const branch = defineEffect({
  key: 'if',
  title: 'If … then … else',
  schema: mapping({
    if: required(conditions, 'Runs "then" if these hold, and otherwise "else".'),
    then: optional(effects, 'What happens if the conditions hold.'),
    else: optional(effects, 'What happens if they do not.'),
  }),
  sentence: 'if {if}[ then {then}][ otherwise {else}]',
  compile(rule, compiler) {
    const test = compiler.test(rule, 'if');
    const [yes, no] = [compiler.run(rule, 'then'), compiler.run(rule, 'else')];
    return (machine, seat) => (test(machine, seat) ? yes : no)(machine, seat);
  },
});

const chance = defineEffect({
  key: 'chance',
  title: 'By chance',
  schema: mapping({
    chance: required(
      z.number().min(0).max(100),
      'Runs "then" this many times in a hundred, and otherwise "else". The seed of the game decides.',
    ),
    then: optional(effects, 'What happens if the chance comes up.'),
    else: optional(effects, 'What happens if it does not.'),
  }),
  sentence: 'with a chance of {chance}%[ then {then}][ otherwise {else}]',
  compile(rule, compiler) {
    const [yes, no] = [compiler.run(rule, 'then'), compiler.run(rule, 'else')];
    if (rule.chance === 0 || rule.chance === 100) return rule.chance ? yes : no;
    compiler.writes(compiler.layout.random);
    return (machine, seat) => (machine.roll(rule.chance) ? yes : no)(machine, seat);
  },
});

export const flowEffects = [say, branch, chance];
