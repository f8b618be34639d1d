import { choiceName, mapping, ref, required } from '../../../format/fields.ts';
import { compare, is } from '../../../program/build.ts';
import { defineCondition } from '../../lowering/definition.ts';

const chose = defineCondition({
  key: 'chose',
  title: 'The player has made a choice',
  since: 2,
  schema: mapping({
    chose: required(choiceName, 'Holds once the player has made this choice.'),
    in: required(ref('scene', 'reads'), 'The scene that the choice is in.'),
  }),
  sentence: 'the player has chosen {chose} in {in}',
  lower: (rule, { layout }) => is(layout.scenes!.chose(rule.in, rule.chose), 1),
});

const seen = defineCondition({
  key: 'seen',
  title: 'The player has seen a scene',
  since: 2,
  schema: mapping({ seen: required(ref('scene', 'reads'), 'Holds once this scene has started for the player.') }),
  sentence: 'the player has seen {seen}',
  lower: (rule, { layout }) => compare(layout.scenes!.starts(rule.seen), '>=', 1),
});

export const sceneConditions = [chose, seen];
