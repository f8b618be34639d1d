import { counted } from '../../common/wording.ts';
import { plainText, type Story } from '../../format/fields.ts';
import { partOfKind } from '../../format/parts.ts';
import { type GraphEntry, MOST_STAGE_ROWS, rowOfStage } from '../wires.ts';
import { type Type, wrapped } from './lettering.ts';
import type { Size } from './rect.ts';

export const ROOM: Size = { width: 136, height: 44 };
export const THING: Size = { width: 128, height: 26 };
const SCENE: Size = { width: 136, height: 44 };
export const ENDING: Size = { width: 144, height: 44 };
/** An entry of an optional part, with its summary under its name. */
export const SUMMARISED: Size = { width: 156, height: 42 };
export const QUEST = { width: 168, head: 30, stage: 24 };

/** A row for each stage of a quest. In a longer one, a last row stands for all the rest. */
export function stageRows({ data }: GraphEntry): { objective: string; isRest: boolean }[] {
  const stages = (Array.isArray(data.stages) ? data.stages : []) as ({ objective?: Story } | undefined)[];
  return stages.slice(0, MOST_STAGE_ROWS + 1).map((stage, row) => {
    const isRest = row === MOST_STAGE_ROWS && stages.length > row + 1;
    const objective = isRest
      ? counted(stages.length - row, 'more stage')
      : plainText(stage?.objective) || `Stage ${row + 1}`;
    return { objective, isRest };
  });
}

/** A name's type at full size, and a little further out, where it takes its icon's room. As in nodes.module.css. */
export const NAME_TYPE = { near: { size: 13 }, middle: { size: 17, spacing: -0.02 } } satisfies Record<string, Type>;
export const NAME_LINE = 18;
/** Beyond this it is prose, and is cut. */
export const LONGEST_NAME = 300;
/** What is beside a name, in those two: padding and icon. */
const FRAME = { near: 36, middle: 8 };

/** The least box that holds a name whole. It widens until the name takes no more than `wanted` lines, and then grows taller. */
function holding(name: string, least: Size, { has = 1, wanted = 2, widest = 224, keepsIcon = false } = {}): Size {
  const text = name.slice(0, LONGEST_NAME);
  for (let { width } = least; ; width += 8) {
    const near = wrapped(text, NAME_TYPE.near, width - FRAME.near);
    const middle = wrapped(text, NAME_TYPE.middle, width - FRAME.middle - (keepsIcon ? 18 : 0));
    const lines = Math.max(near.lines.length, middle.lines.length);
    if (width >= widest || (lines <= wanted && !near.splits && !middle.splits))
      return { width, height: least.height + Math.max(0, lines - has) * NAME_LINE };
  }
}

function sizeFor(entry: GraphEntry): Size {
  const { kind, name } = entry;
  switch (kind) {
    case 'room':
      return holding(name, ROOM, { has: 2, wanted: 3 });
    case 'item':
    case 'npc':
      return holding(name, THING, { wanted: 3 });
    case 'ending':
      return holding(name, ENDING, { has: 2, widest: 320 });
    case 'quest': {
      const head = holding(name, { width: QUEST.width, height: QUEST.head });
      return { width: head.width, height: head.height + stageRows(entry).length * QUEST.stage };
    }
    case 'scene':
      return holding(name, SCENE, { has: 2 });
    default:
      if (partOfKind(kind)) return holding(name, SUMMARISED, { keepsIcon: true });
      return holding(name, { width: 72, height: kind === 'flag' || kind === 'counter' ? 26 : 32 }, ONE_LINE);
  }
}

const ONE_LINE = { wanted: 1, widest: 200 };
const sizes = new WeakMap<GraphEntry, Size>();

/** Sizes come from the data and are never measured, so that nodes can be placed without being drawn. */
export function sizeOf(entry: GraphEntry): Size {
  if (!sizes.has(entry)) sizes.set(entry, sizeFor(entry));
  return sizes.get(entry)!;
}

/** The part of a quest's node that is above its stages. */
export function headHeight(entry: GraphEntry): number {
  return sizeOf(entry).height - (entry.kind === 'quest' ? stageRows(entry).length * QUEST.stage : 0);
}

/** How far below a node's top its wires meet it. */
export function portHeight(entry: GraphEntry, stage?: number): number {
  const head = headHeight(entry);
  return stage === undefined || entry.kind !== 'quest' ? head / 2 : head + (rowOfStage(stage) + 0.5) * QUEST.stage;
}
