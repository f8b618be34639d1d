import { counted } from '../../common/wording.ts';
import { plainText, type Story } from '../../format/fields.ts';
import { partOfKind } from '../../format/parts.ts';
import { type GraphEntry, MOST_STAGE_ROWS, rowOfStage } from '../wires.ts';
import type { Size } from './rect.ts';

export const ROOM: Size = { width: 136, height: 44 };
export const THING: Size = { width: 128, height: 26 };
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

/** Wide scripts take about two Latin letters' room. */
function widthFor(text: string, frame: number): number {
  let letters = 0;
  for (const letter of text.slice(0, 40)) letters += letter > '\u2e7f' ? 1.9 : 1;
  return Math.min(200, Math.max(72, Math.ceil((frame + letters * 7.4) / 4) * 4));
}

/**
 * Sizes come from the data and are never measured, so that nodes can be placed without being drawn.
 * None depends on a name or a title: typing one moves nothing.
 */
export function sizeOf(entry: GraphEntry): Size {
  switch (entry.kind) {
    case 'room':
      return ROOM;
    case 'item':
    case 'npc':
      return THING;
    case 'ending':
      return ENDING;
    case 'quest':
      return { width: QUEST.width, height: QUEST.head + stageRows(entry).length * QUEST.stage };
    case 'flag':
    case 'counter':
      return { width: widthFor(entry.id, 38), height: 26 };
    default:
      return partOfKind(entry.kind) ? SUMMARISED : { width: widthFor(entry.id, 42), height: 32 };
  }
}

/** How far below a node's top its wires meet it. */
export function portHeight(entry: GraphEntry, stage?: number): number {
  if (entry.kind !== 'quest') return sizeOf(entry).height / 2;
  return stage === undefined ? QUEST.head / 2 : QUEST.head + (rowOfStage(stage) + 0.5) * QUEST.stage;
}
