// A scene as the tree that the Scene view shows, and the edits that its keys and drags stand for.

import type { Edit } from '../edits/edit.ts';
import { freshId, idFromName } from '../edits/fresh-id.ts';
import { isWithinPath } from '../edits/references/settled-conditions.ts';
import { sampleOf } from '../format/composing.ts';
import type { Effect, Outcome, Rule } from '../format/fields.ts';
import type { Address, Path } from '../format/kinds.ts';
import { addressUnder } from '../format/kinds.ts';
import { choicesIn, sequelsOf } from '../format/schemas/choices.ts';
import type { Scene, SceneChoice, SceneLine } from '../format/schemas/scene.ts';
import { TERMINAL_OUTCOMES } from '../rules/kinds/effects/endings.ts';
import { valueAt } from '../shapes/shape.ts';

export type NodeSort = 'line' | 'choice';

/** A place in a scene's tree: before the line or the choice that has this position under its owner. */
export interface Slot {
  sort: NodeSort;
  /** The path of a choice, or the empty one of the scene itself. */
  owner: Path;
  index: number;
}

/** Where a choice leads, or a scene once it has no choice left. */
export type Lead = { to: 'scene' | 'ending'; id: string } | { to: 'end' | 'back' | 'same' };

const LISTS = { line: 'lines', choice: 'choices' } as const;
const MOST_WORDS_IN_AN_ID = 3;

export function pathOfSlot({ sort, owner, index }: Slot): Path {
  return [...owner, LISTS[sort], index];
}

export function slotOf(path: Path): Slot {
  return { sort: path.at(-2) === 'lines' ? 'line' : 'choice', owner: path.slice(0, -2), index: Number(path.at(-1)) };
}

function isTerminal(effect: Rule): boolean {
  return String(effect.type) in TERMINAL_OUTCOMES;
}

export function leadOf(owner: Partial<SceneChoice>): Lead {
  const ending = owner.effects?.find(isTerminal)?.ending;
  if (typeof ending === 'string') return { to: 'ending', id: ending };
  const [sequel] = sequelsOf(owner);
  return sequel === 'goto'
    ? { to: 'scene', id: owner.goto! }
    : { to: sequel === 'end' || sequel === 'back' ? sequel : 'same' };
}

export class SceneTree {
  constructor(private readonly scene: Scene) {}

  private at(path: Path): Address {
    return { kind: 'scene', id: this.scene.id, path };
  }

  count(sort: NodeSort, owner: Path): number {
    return (valueAt(this.scene, [...owner, LISTS[sort]]) as unknown[] | undefined)?.length ?? 0;
  }

  /** Where Enter adds a line: straight beneath the node. */
  lineAfter(slot: Slot): Slot {
    return slot.sort === 'line'
      ? { ...slot, index: slot.index + 1 }
      : { sort: 'line', owner: pathOfSlot(slot), index: 0 };
  }

  /** Where Tab adds a choice: a reply to a line, or one more beside a choice. */
  replyAfter(slot: Slot): Slot {
    return slot.sort === 'choice'
      ? { ...slot, index: slot.index + 1 }
      : { sort: 'choice', owner: slot.owner, index: this.count('choice', slot.owner) };
  }

  /** Where Shift+Tab adds one: beside the choice that the node lies in. */
  replyAbove({ owner }: Slot): Slot | undefined {
    return owner.length > 0 ? this.replyAfter(slotOf(owner)) : undefined;
  }

  /** Who most likely says a new line: whoever spoke last on the way there. */
  speakerAt({ owner, index }: Slot): string | undefined {
    const lines = ((valueAt(this.scene, [...owner, 'lines']) ?? []) as SceneLine[]).slice(0, index);
    const spoken = lines.findLast(({ speaker }) => speaker !== undefined)?.speaker;
    return (
      spoken ??
      (owner.length > 0 ? this.speakerAt({ sort: 'line', owner: owner.slice(0, -2), index: Infinity }) : undefined)
    );
  }

  adding(slot: Slot, words: string, speaker?: string): Edit[] {
    const { sort, owner, index } = slot;
    const at = this.at([...owner, LISTS[sort]]);
    if (sort === 'line') return [{ do: 'insert', at, index, value: { ...(speaker && { speaker }), text: words } }];
    const taken = new Set(choicesIn(this.scene).map(({ choice }) => choice.id));
    const wanted = idFromName(
      sampleOf(words).text.split(/\s+/).slice(0, MOST_WORDS_IN_AN_ID).join(' ').replaceAll('.', ''),
    ).slice(0, 32);
    // What followed the choice above now follows its first reply.
    const above = (valueAt(this.scene, owner) ?? {}) as SceneChoice;
    const handed =
      owner.length > 0 && !above.choices?.length ? (['goto', 'end'] as const).filter((key) => above[key]) : [];
    const dropped = owner.length > 0 && above.back ? ['back'] : [];
    const value = {
      id: freshId(wanted || 'choice', (id) => taken.has(id)),
      prompt: words,
      ...Object.fromEntries(handed.map((key) => [key, above[key]])),
    };
    return [
      { do: 'insert', at, index, value },
      ...[...handed, ...dropped].map((key): Edit => ({ do: 'remove', at: this.at([...owner, key]) })),
    ];
  }

  removing(slot: Slot): Edit[] {
    const path = pathOfSlot(slot);
    return [{ do: 'remove', at: this.at(this.count(slot.sort, slot.owner) === 1 ? path.slice(0, -1) : path) }];
  }

  /** Gives where the node then is. Undefined for a move that changes nothing, or into the node itself. */
  moving(from: Slot, to: Slot): { edits: Edit[]; path: Path } | undefined {
    const [source, list] = [pathOfSlot(from), pathOfSlot(from).slice(0, -1)];
    if (from.sort !== to.sort || isWithinPath(to.owner, source)) return undefined;
    if (String(from.owner) === String(to.owner)) {
      const index = to.index - Number(to.index > from.index);
      if (index === from.index || index < 0 || index >= this.count(to.sort, to.owner)) return undefined;
      return { edits: [{ do: 'move', at: this.at(list), from: from.index, to: index }], path: [...list, index] };
    }
    // Taking the node out moves up the choices after it.
    const target = pathOfSlot(to).map((step, i, all) =>
      i === list.length && i < all.length - 1 && isWithinPath(all, list) && Number(step) > from.index
        ? Number(step) - 1
        : step,
    );
    const insert: Edit = {
      do: 'insert',
      at: this.at(target.slice(0, -1)),
      index: to.index,
      value: asWritten(valueAt(this.scene, source) as Rule),
    };
    return { edits: [...this.removing(from), insert], path: target };
  }

  /** What would hold the effect that ends the game. A scene has no effects, so one with no choices ends it by its last line. */
  enderOf(path: Path): Path | undefined {
    const { lines = [], choices = [] } = this.scene;
    if (path.length > 0) return path;
    return choices.length === 0 && lines.length > 0 && !lines.at(-1)!.when ? ['lines', lines.length - 1] : undefined;
  }

  private effectsOf(ender: Path | undefined): Effect[] {
    return (ender && (valueAt(this.scene, ender) as SceneChoice).effects) ?? [];
  }

  /** Where a choice leads, or with an empty path, the scene. */
  leadAt(path: Path): Lead {
    const lead = leadOf({ ...(valueAt(this.scene, path) as SceneChoice), effects: this.effectsOf(this.enderOf(path)) });
    return path.length === 0 && lead.to === 'same' ? { to: 'end' } : lead;
  }

  /** @param outcome That of the ending, where it leads to one. */
  leading(path: Path, lead: Lead, outcome: Outcome = 'ended'): Edit[] {
    const owner = valueAt(this.scene, path) as SceneChoice;
    const ender = this.enderOf(path);
    const effects = this.effectsOf(ender);
    const wanted: Rule =
      lead.to === 'scene' ? { goto: lead.id } : lead.to === 'end' || lead.to === 'back' ? { [lead.to]: true } : {};
    const edits = (['goto', 'end', 'back'] as const).flatMap((key): Edit[] => {
      const at = this.at([...path, key]);
      return key in wanted ? [{ do: 'set', at, value: wanted[key] }] : key in owner ? [{ do: 'remove', at }] : [];
    });
    const [at, old] = [this.at([...(ender ?? path), 'effects']), effects.findIndex(isTerminal)];
    if (old >= 0) edits.push({ do: 'remove', at: effects.length === 1 ? at : addressUnder(at, old) });
    const [type] = Object.entries(TERMINAL_OUTCOMES).find(([, each]) => each === outcome)!;
    return lead.to === 'ending' ? [...edits, { do: 'insert', at, value: { type, ending: lead.id } }] : edits;
  }
}

/** A line that has only its words is written as just those. */
function asWritten(node: Rule): unknown {
  if (Object.keys(node).length === 1 && typeof node.text === 'string') return node.text;
  const inner = ['lines', 'choices'].filter((key) => key in node);
  return { ...node, ...Object.fromEntries(inner.map((key) => [key, (node[key] as Rule[]).map(asWritten)])) };
}
