import { type Alias, isAlias, isMap, isSeq, type ParsedNode } from 'yaml';
import type { Path } from '../../format/kinds.ts';
import { anchorOf } from '../../load/yaml/anchors.ts';
import { type Shape, valueAt } from '../../shapes/shape.ts';
import type { Splice } from '../edit.ts';
import { shifted } from '../splices.ts';
import { copyOf } from '../text/form.ts';
import { replaceValue } from '../text/replace.ts';
import { type Spot, Syntax, spotsIn } from '../text/syntax.ts';
import { innerShape, sameKey } from './data-diff.ts';
import { keyOf } from './editable-stretch.ts';
import { entrySpots, homesOf } from './entry-spots.ts';
import type { WorkingFile } from './working-world.ts';

function spotsWithin(spot: Spot): Spot[] {
  return [spot, ...spotsIn(spot.node).flatMap(spotsWithin)];
}

function aliasesWithin(spot: Spot): (Spot & { node: Alias.Parsed })[] {
  return spotsWithin(spot).filter(({ node }) => isAlias(node)) as (Spot & { node: Alias.Parsed })[];
}

/** The nodes that a change at a path alters: those around it, and all inside it. */
function nodesTouched(syntax: Syntax, spot: Spot, shape: Shape, data: unknown, path: Path): (ParsedNode | null)[] {
  const [step, ...rest] = path;
  const { node } = spot;
  if (step === undefined) return spotsWithin(spot).flatMap((each) => [each.pair?.key ?? null, each.node]);
  const inner =
    typeof step === 'string'
      ? isMap(node) && spotsIn(node).find((each) => sameKey(shape, keyOf(syntax, each), step))
      : isSeq(node)
        ? spotsIn(node)[step]
        : spot;
  const next = innerShape(shape, data, step);
  return inner && next ? [node, ...nodesTouched(syntax, inner, next, valueAt(data, [step]), rest)] : [node];
}

function withoutAnchor(syntax: Syntax, node: ParsedNode): Splice {
  const prop = syntax.propsOf(node).find(({ start }) => syntax.text[start] === '&')!;
  const before = syntax.text[prop.start - 1] === ' ' && /^[\r\n]?$/.test(syntax.text[prop.end] ?? '');
  const after = /^ *(?![ #])/.exec(syntax.text.slice(prop.end))?.[0].length ?? 0;
  return { start: prop.start - Number(before), end: prop.end + after, text: '' };
}

/**
 * Frees a value from its anchors, so that it can change, move or go: the first user of each gets the old value and the
 * anchor, and the later users then refer to that. Nothing's data changes.
 * @param moves The value will stand elsewhere, so it can't rely on the anchors above it either.
 */
export function isolate(file: WorkingFile, position: number, shape: Shape, path: Path, moves = false): void {
  // Each round deals with one anchor, as the copies of two could land inside one another.
  for (let changed = true; changed; ) changed = isolateOne(file, position, shape, path, moves);
}

function isolateOne(file: WorkingFile, position: number, shape: Shape, path: Path, moves: boolean): boolean {
  const { read, habits } = file;
  const home = homesOf(read)[position];
  if (!home?.stretch.links) return false;
  const { stretch, index } = home;
  const syntax = new Syntax(stretch.text, stretch.links!.borrowed);
  const offset = read.offsets.get(stretch)!;
  const entry = entrySpots(syntax, file.content)[index]!;
  const touched = new Set(nodesTouched(syntax, entry, shape, stretch.entries[index]!.data, path));
  const aliases = aliasesWithin({ node: syntax.root });

  const own = moves ? aliases.filter(({ node }) => touched.has(node)) : [];
  if (own.length) {
    file.write(
      shifted(
        own.map((spot) => replaceValue(syntax, spot, copyOf(syntax.written(spot.node)), habits)),
        offset,
      ),
    );
    file.notices.push(
      `*${own[0]!.node.source} is now written out in what was moved, as an alias must stand below its anchor.`,
    );
    return true;
  }
  for (const node of touched) {
    const name = node?.anchor;
    if (!node || !name) continue;
    const handTo = (user: Spot, within: Syntax): Splice =>
      replaceValue(within, user, copyOf(syntax.written(node)), habits, name);
    const near = aliases.find((spot) => anchorOf(spot.node)?.node === node);
    const far = read.stretches.find(({ links }) => {
      const anchor = links?.borrowed.get(name);
      return anchor?.stretch === stretch && anchor.node.range[0] === node.range[0];
    });
    const splices = shifted([withoutAnchor(syntax, node), ...(near ? [handTo(near, syntax)] : [])], offset);
    if (far && !near) {
      const other = new Syntax(far.text, far.links!.borrowed);
      const user = aliasesWithin({ node: other.root }).find((spot) => spot.node.source === name)!;
      splices.push(...shifted([handTo(user, other)], read.offsets.get(far)!));
    }
    if (near || far)
      file.notices.push(
        `The anchor &${name} moved to its next user with its old value, so that its users stay as they were.`,
      );
    else if (!moves) continue;
    file.write(splices);
    return true;
  }
  return false;
}
