import { counted } from '../../common/wording.ts';
import type { Rule } from '../../format/fields.ts';
import { WORLD_FORMAT } from '../../format/formats.ts';
import { LIST_KINDS, LIST_NAMES } from '../../format/kinds.ts';
import type { World } from '../../format/world/world.ts';
import type { RuleFamily } from '../../rules/kinds/catalogue.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import type { Shape } from '../../shapes/shape.ts';
import { entryShape, mappingShapeOf } from '../../shapes/shape.ts';
import { Refusal } from '../refusal.ts';
import type { WorkingWorld } from '../revising/working-world.ts';
import { differencesIn } from '../upgrade/differences.ts';
import { escapeTexts } from '../upgrade/escapes.ts';
import { carryPlaytestsOver, strayInWords } from '../upgrade/playtests.ts';
import { editValues } from './values.ts';

/** A value without what format 1 doesn't have. An author may have begun to write that before they upgrade. */
function inFormat1(shape: Shape, value: unknown): unknown {
  if (typeof value === 'string')
    return shape.type === 'number' || (shape.type === 'ref' && value[0] === '$') ? undefined : value;
  if (typeof value !== 'object' || value === null) return value;
  const outer = 'list' in shape ? shape.list : shape;
  if (outer.type === 'list')
    return (value as unknown[]).map((each) => inFormat1(outer.of, each)).filter((each) => each !== undefined);
  if (outer.type === 'record')
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inFormat1(outer.of, each)]));
  const isRule = outer.type === 'condition' || outer.type === 'effect';
  const fields = mappingShapeOf(outer, value)?.fields;
  if (!fields) return value;
  const pairs = fields.flatMap(({ key, shape: inner, since }) =>
    key in value && since !== 2 ? [[key, inFormat1(inner, (value as Rule)[key])]] : [],
  );
  const isNew =
    isRule &&
    (ruleKinds[outer.type as RuleFamily].of(value as Rule)!.since === 2 ||
      pairs.some(([, each]) => each === undefined));
  return isNew ? undefined : Object.fromEntries(pairs);
}

function asItPlayed(world: World): World {
  const lists = LIST_KINDS.map((kind) => [
    LIST_NAMES[kind],
    world[LIST_NAMES[kind]].map((data) => inFormat1(entryShape(kind), data)),
  ]);
  return { game: inFormat1(entryShape('game'), world.game), ...Object.fromEntries(lists) } as World;
}

function upgradePlaytests(world: WorkingWorld, old: World): void {
  for (const [path, result] of carryPlaytestsOver(world, old)) {
    if (!result) world.notify(`${path} can't be played, so it was left as it is.`);
    if (result?.changed) world.notify(`${path}: ${counted(result.changed, 'line')} rewritten to make the same moves.`);
    if (result?.stray !== undefined) world.notify(strayInWords(path, result.stray));
  }
}

/** Brings a world to the newest format. The notices say what will play differently. */
export function upgrade(world: WorkingWorld): void {
  const before = world.loaded;
  if (before.declared.format === WORLD_FORMAT) throw new Refusal(`This world has format ${WORLD_FORMAT} already.`);
  const [error] = before.problems.filter(({ severity, upgrade }) => severity === 'error' && !upgrade);
  if (error)
    throw new Refusal(
      `Mend this first, so that the upgrade can check its work. ${error.file}:${error.line}: ${error.message}`,
    );
  const stray = before.problems.find(({ code, upgrade }) => code === 'unread-file' && upgrade);
  if (stray) world.notify(`${stray.file} is now read as the world's scenes.`);
  const escaped = escapeTexts(world);
  editValues(world, [{ do: 'set', at: { kind: 'game', id: 'game', path: ['format'] }, value: WORLD_FORMAT }]);
  if (escaped)
    world.notify(`${counted(escaped, 'text')} had a {, * or \\ that would now be a mark, and got an escape.`);
  const after = world.loaded;
  if (!after.playable) {
    if (after.playtests.length)
      world.notify('The world has errors in format 2, so its playtests were left as they are.');
    return;
  }
  for (const sentence of differencesIn(after.world)) world.notify(sentence);
  upgradePlaytests(world, before.playable ? before.world : asItPlayed(before.world));
  const approved = after.playtests.filter(({ transcript }) => transcript).length;
  if (approved)
    world.notify(
      `Format 2 words some replies differently, so ${counted(approved, 'approved transcript')} may no longer match. Run the playtests, and accept the changes that are right.`,
    );
}
