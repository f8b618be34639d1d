import { expect, test } from 'vitest';
import { isComplete, startingMapping } from '../../../../../renderer/editor/inspector/form/rule-making.ts';
import { ruleKinds } from '../../../../../shared/rules/kinds/catalogue.ts';
import { ruleShape } from '../../../../../shared/shapes/shape.ts';

const kinds = [...ruleKinds.condition.all, ...ruleKinds.effect.all];
const startOf = (kind) => startingMapping(ruleShape(kind));

test('each rule that is written as soon as it is picked starts as one that the format accepts', () => {
  const ready = kinds.filter((kind) => isComplete(ruleShape(kind), startOf(kind)));
  expect(ready.filter((kind) => !kind.schema.safeParse(startOf(kind)).success).map(startOf)).toEqual([]);
  expect(ready.map(startOf)).toEqual(expect.arrayContaining([{ roll: 6 }, { missTurns: 1 }, { chance: 50 }]));
});
