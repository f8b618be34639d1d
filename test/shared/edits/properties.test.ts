import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyEntries } from '../../../shared/edits/operations/clipboard.ts';
import { previewDeletion } from '../../../shared/edits/operations/delete.ts';
import { planEdits } from '../../../shared/edits/operations/plan.ts';
import { applySplices, ChangingText, invertSplices } from '../../../shared/edits/splices.ts';
import { KINDS, LIST_NAMES } from '../../../shared/format/kinds.ts';
import { entryShape, mappingShapeOf } from '../../../shared/shapes/shape.ts';
import { loadTexts } from './edited.ts';
import { dice, FORMAT_1_KINDS, LABELS, randomValue, randomWorld } from './random-world.ts';

const numRuns = Number(process.env.EDIT_RUNS ?? 35);
const clone = (value) => JSON.parse(JSON.stringify(value));
const put = (owner, key, value) =>
  Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });

/** Every value inside another, with its shape and its field. */
function valuesIn(value, shape, path = []) {
  if (typeof value !== 'object') return [];
  const outer = shape.list ?? shape;
  return Object.entries(value).flatMap(([name, each]) => {
    const key = Array.isArray(value) ? Number(name) : name;
    const field = mappingShapeOf(outer, value)?.fields.find((other) => other.key === key);
    const inner = { path: [...path, key], value: each, shape: field?.shape ?? outer.of, field, owner: value, key };
    return [inner, ...valuesIn(each, inner.shape, inner.path)];
  });
}

/** Chooses an edit, and makes it in `world` by plain means. */
function randomEdit(d, world) {
  const kind = d.pick(['game', ...FORMAT_1_KINDS.filter((each) => world[LIST_NAMES[each]].length)]);
  const list = world[LIST_NAMES[kind]];
  const data = kind === 'game' ? world.game : d.pick(list);
  const id = kind === 'game' ? 'game' : data.id;
  const roll = d.below(10);
  if (roll === 0) {
    const added = d.pick(FORMAT_1_KINDS);
    const entry = { ...randomValue(d, entryShape(added)), id: `new${d.below(1e6)}` };
    world[LIST_NAMES[added]].push(clone(entry));
    return { do: 'add', kind: added, data: entry };
  }
  if (roll === 1 && list?.length > 1) {
    list.splice(list.indexOf(data), 1);
    const to = d.below(list.length + 1);
    list.splice(to, 0, data);
    return { do: 'reorder', kind, id, before: list[to + 1]?.id ?? null };
  }
  const all = valuesIn(data, entryShape(kind)).filter(({ path }) => !['id', 'flags', 'counters'].includes(path[0]));
  const whole = { path: [], value: data, shape: entryShape(kind) };
  const { path, value, shape, field, owner, key } = d.pick([whole, ...all]);
  const at = (...more) => ({ kind, id, path: [...path, ...more] });
  if (roll < 5 && Array.isArray(value)) {
    const [from, to] = [d.below(value.length), d.below(value.length)];
    if (roll === 2 && from !== to) {
      value.splice(to, 0, ...value.splice(from, 1));
      return { do: 'move', at: at(), from, to };
    }
    const element = randomValue(d, (shape.list ?? shape).of, 2);
    const index = d.below(value.length + 1);
    value.splice(index, 0, clone(element));
    return { do: 'insert', at: at(), value: element, index };
  }
  if (roll < 7 && owner && !field?.required && Object.keys(owner).length > 1) {
    const label = LABELS.find((each) => !Object.hasOwn(owner, each));
    if (Array.isArray(owner)) owner.splice(key, 1);
    else delete owner[key];
    if (Array.isArray(owner) || field || !label || d.chance(0.5)) return { do: 'remove', at: at() };
    put(owner, label, value);
    return { do: 'relabel', at: at(), to: label };
  }
  const fields = mappingShapeOf(shape, value)?.fields.filter(
    (each) => !['id', 'flags', 'counters', 'format'].includes(each.key),
  );
  const inner = fields && (!owner || d.chance(0.7)) ? d.pick(fields) : undefined;
  const fresh = randomValue(d, inner?.shape ?? shape, 2);
  put(inner ? value : owner, inner?.key ?? key, clone(fresh));
  return { do: 'set', at: inner ? at(inner.key) : at(), value: fresh };
}

const commentsIn = (texts) =>
  (
    Object.values(texts)
      .join('\n')
      .match(/# note \d+\./g) ?? []
  ).sort();

/** Applies a plan, and checks that its splices are in order and that their inverse leads back to the same bytes. */
function applied(texts, plan, edits) {
  const story = () =>
    `${JSON.stringify(edits)}\n${Object.entries(texts)
      .map(([path, text]) => `=== ${path}\n${text}`)
      .join('\n')}`;
  if (plan.refusal) throw new Error(`${plan.refusal}\n${story()}`);
  const after = { ...texts };
  for (const { path, splices } of plan.changes) {
    const old = texts[path] ?? '';
    expect(splices.every(({ start, end }, i) => start <= end && start >= (splices[i - 1]?.end ?? 0))).toBe(true);
    after[path] = applySplices(old, splices);
    expect(applySplices(after[path], invertSplices(old, splices))).toBe(old);
    if (old.includes('\r\n')) expect(after[path]).not.toMatch(/(?<!\r)\n/);
  }
  return after;
}

const forSeeds = (check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.integer())), (seed) => check(dice(seed))),
    { seed: Number(process.env.EDIT_SEED ?? 1), numRuns },
  );

test('random edits to randomly formatted YAML give the intended world, keep every comment, and undo to the same bytes', () => {
  forSeeds((d) => {
    let { world, texts } = randomWorld(d);
    let loaded = loadTexts(texts);
    expect(clone(loaded.world)).toEqual(world);
    for (let round = 0; round < 4; round++) {
      const edits = Array.from({ length: d.pick([1, 1, 3]) }, () => randomEdit(d, world));
      const after = applied(texts, planEdits(loaded, edits), edits);
      loaded = loadTexts(after);
      // Where a new entry goes among the files is the planner's choice.
      for (const edit of edits.filter((each) => each.do === 'add')) {
        const name = LIST_NAMES[edit.kind];
        const place = (entry) => loaded.world[name].findIndex(({ id }) => id === entry.id);
        world[name].sort((a, b) => place(a) - place(b));
      }
      expect(clone(loaded.world)).toEqual(world);
      expect(commentsIn(after), JSON.stringify([edits, texts, after])).toEqual(commentsIn(texts));
      texts = after;
    }
  });
}, 600_000);

test('a rename changes every reference and nothing else, and renaming back gives the same world', () => {
  forSeeds((d) => {
    const { world, texts } = randomWorld(d);
    const loaded = loadTexts(texts);
    const { kind, id, key } = d.pick(loaded.index.entries.slice(1));
    const count = ({ index }, target) =>
      index.entries.flatMap(({ refs }) => refs).filter((ref) => index.target(ref)?.key === target).length;
    const there = [{ do: 'rename', kind, id, to: 'Новый.1' }];
    const after = applied(texts, planEdits(loaded, there), there);
    const renamed = loadTexts(after);
    expect(count(renamed, `${kind}:Новый.1`)).toBe(count(loaded, key));
    expect(commentsIn(after)).toEqual(commentsIn(texts));
    const back = [{ do: 'rename', kind, id: 'Новый.1', to: id }];
    expect(clone(loadTexts(applied(after, planEdits(renamed, back), back)).world)).toEqual(world);
  });
}, 600_000);

test('a delete leaves no reference behind, and changes no entry that had none', () => {
  forSeeds((d) => {
    const { texts } = randomWorld(d);
    const loaded = loadTexts(texts);
    const chosen = loaded.index.entries.slice(1).flatMap(({ key }) => (d.chance(0.3) ? [key] : []));
    const edits = [{ do: 'delete', keys: chosen }];
    const { rules } = previewDeletion(loaded, chosen);
    const keys = [...chosen, ...rules.flatMap(({ key, path }) => (path.length ? [] : key))];
    const { index, broken } = loadTexts(applied(texts, planEdits(loaded, edits), edits));
    const refersToThem = ({ refs }) => refs.some((ref) => keys.includes(loaded.index.target(ref)?.key));
    expect(broken).toBe(false);
    expect(index.entries.map(({ key }) => key)).toEqual(
      loaded.index.entries.map(({ key }) => key).filter((key) => !keys.includes(key)),
    );
    expect(index.entries.filter(refersToThem)).toEqual([]);
    for (const old of loaded.index.entries.slice(1)) {
      if (!keys.includes(old.key) && !refersToThem(old)) expect(index.find(old.kind, old.id).data).toEqual(old.data);
    }
  });
}, 600_000);

test('a whole world pasted into an empty one has the same entries', () => {
  forSeeds((d) => {
    const loaded = loadTexts(randomWorld(d).texts);
    const withoutLinks = loaded.index.entries
      .slice(1)
      .filter(({ refs, kind }) => refs.every((ref) => ref.kind === 'flag') && kind !== 'npc');
    const edits = [
      {
        do: 'paste',
        clipping: copyEntries(
          loaded,
          loaded.index.entries.map(({ key }) => key),
        ),
        offset: { x: 0, y: 0 },
      },
    ];
    const { index } = loadTexts(applied({}, planEdits(loadTexts({}), edits), edits));
    for (const kind of KINDS) expect(index.idsOf(kind)).toHaveLength(loaded.index.idsOf(kind).length);
    for (const { kind, id, data } of withoutLinks) expect(index.find(kind, id).data).toEqual(data);
  });
}, 600_000);

test('rounds of splices are told as one set that leads from the original to the result', () => {
  forSeeds((d) => {
    const changing = new ChangingText('abcdefghijklmnopqrstuvwxyz');
    for (let round = 0; round < 5; round++) {
      const cuts = Array.from({ length: 4 }, () => d.below(changing.text.length + 1)).sort((a, b) => a - b);
      changing.change(
        [0, 2].map((i) => ({ start: cuts[i], end: d.pick([cuts[i], cuts[i + 1]]), text: d.pick(['', 'X', 'abc']) })),
      );
    }
    expect(applySplices(changing.original, changing.splices())).toBe(changing.text);
  });
});
