import { z } from 'zod';
import { conditions, effects, mapping, optional, orExpression, ref, required, story } from '../../../format/fields.ts';
import * as build from '../../../program/build.ts';
import { defineEffect } from '../../lowering/definition.ts';
import { startScene } from '../../lowering/scenes.ts';

const say = defineEffect({
  key: 'say',
  title: 'Show text',
  schema: mapping({
    say: required(story, 'Shows this text: to all players in a quest or a game trigger, and otherwise to the player.'),
  }),
  sentence: 'say {say}',
  lower: (rule, l) => build.show({ shows: 'text', text: l.prose(rule, 'say'), toAll: l.shared, otherwise: undefined }),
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
  lower: (rule, l) => build.branch(l.when(rule, 'if'), l.effects(rule, 'then'), l.effects(rule, 'else')),
});

const chance = defineEffect({
  key: 'chance',
  title: 'By chance',
  schema: mapping({
    chance: required(
      orExpression(z.number().min(0).max(100)),
      'Runs "then" this many times in a hundred, and otherwise "else". The seed of the game decides. In format 2 it may be an expression.',
    ),
    then: optional(effects, 'What happens if the chance comes up.'),
    else: optional(effects, 'What happens if it does not.'),
  }),
  sentence: 'with a chance of {chance}%[ then {then}][ otherwise {else}]',
  rephrase: (rule) =>
    typeof rule.chance === 'string' ? 'with a chance of ({chance})%[ then {then}][ otherwise {else}]' : undefined,
  lower: (rule, l) => ({
    op: 'chance',
    percent: typeof rule.chance === 'number' ? rule.chance : l.value(rule.chance),
    then: l.effects(rule, 'then'),
    otherwise: l.effects(rule, 'else'),
  }),
});

const scene = defineEffect({
  key: 'startScene',
  title: 'Start a scene',
  since: 2,
  schema: mapping({
    startScene: required(
      ref('scene', 'leads'),
      'Starts this scene for the player, once the effects in hand have run. Of several, the last counts.',
    ),
  }),
  sentence: 'start the scene {startScene}',
  lower: (rule, { layout }) => startScene(layout, rule.startScene),
});

export const flowEffects = [say, scene, branch, chance];
