import {
  type Change,
  isPlayFrom,
  isQuestChange,
  isSceneChange,
  isWornChange,
  subjectOfChange,
} from '../../engine/change.ts';
import { conditions, effects, mapping, type Rule, required } from '../../format/fields.ts';
import { BUILT_IN_COUNTERS, kindWord } from '../../format/kinds.ts';
import { type Fault, PROBLEM_CODES, quoted, withSuggestion } from '../../format/problems.ts';
import { choicesIn } from '../../format/schemas/choices.ts';
import { factsOfWorld } from '../../load/checks/references.ts';
import { findingsOf } from '../../load/read/in-format.ts';
import { type ReadEntry, readFile } from '../../load/read/read-file.ts';
import { partOffFault, type Ref } from '../../load/read/reading.ts';
import { QUEST_STATES } from '../../program/variable.ts';
import type { RuleFamily } from '../../rules/kinds/catalogue.ts';
import { type MappingShape, shapeOf } from '../../shapes/shape.ts';
import type { PlayableWorld } from './playable-world.ts';

const HOLDERS = {
  condition: mapping({ condition: required(conditions, '') }),
  effect: mapping({ effect: required(effects, '') }),
};

function choiceFault({ loaded }: PlayableWorld, id: string, choice: unknown): string | undefined {
  const scene = loaded.index.find('scene', id);
  if (!scene) return `There is no scene ${quoted(id)}.`;
  const isKnown = choice === undefined || choicesIn(scene.data).some((each) => each.choice.id === choice);
  return isKnown ? undefined : `The scene ${quoted(id)} has no choice ${quoted(String(choice))}.`;
}

function refFault(playable: PlayableWorld, ref: Ref): string | undefined {
  const { kind, id } = ref;
  if (kind === 'counter' && BUILT_IN_COUNTERS.includes(id))
    return ref.use === 'writes' ? `${quoted(id)} can only be read.` : undefined;
  const { index } = playable.loaded;
  if (kind === 'scene') return choiceFault(playable, id, ref.owner.chose);
  if (!playable.has(kind, id) && !index.target(ref)) {
    return withSuggestion(
      { code: 'invalid-value', message: `There is no ${kindWord(kind)} ${quoted(id)}.` },
      id,
      index.idsOf(kind),
    ).message;
  }
  return ref.misfit?.(index.target(ref)?.data ?? {}, ref.owner, factsOfWorld(index, playable.loaded.declared.format))
    ?.message;
}

/** One line of YAML, with or without its braces; or for a condition, an expression. */
export function parseTypedRules(family: RuleFamily, text: string): { entry?: ReadEntry; faults: Fault[] } {
  const line = text.trim().replace(/\s*\n\s*/g, ' ');
  const isExpression = family === 'condition' && /^[^:[{]*[=<>(][^:]*$/.test(line);
  const yaml = isExpression
    ? `{ test: ${JSON.stringify(line)} }`
    : /^[[{]/.test(line) || !line.includes(':')
      ? line
      : `{ ${line} }`;
  const [stretch] = readFile(`${family}: ${yaml}`, shapeOf(HOLDERS[family]) as MappingShape).stretches;
  const entry = stretch?.entries[0];
  return { entry, faults: [...(stretch?.faults ?? []), ...(entry?.faults.filter(({ onlyIn }) => !onlyIn) ?? [])] };
}

/** Reads conditions or effects that were typed outside the world's files, and checks them against the world. */
export function readTypedRules(
  playable: PlayableWorld,
  family: RuleFamily,
  text: string,
): { rules: Rule[] } | { fault: string } {
  const { entry, faults } = parseTypedRules(family, text);
  const found = entry && findingsOf(entry, undefined, playable.loaded.declared);
  const unoffered = found?.partUses?.find(({ part }) => !playable.loaded.parts.includes(part));
  const fault =
    [...faults, ...(found?.faults ?? [])].find(({ code }) => PROBLEM_CODES[code] === 'error')?.message ??
    (unoffered && partOffFault(unoffered).message) ??
    found?.refs.map((ref) => refFault(playable, ref)).find(Boolean);
  return fault || !entry ? { fault: fault ?? `This is not a ${family}.` } : { rules: entry.data[family] as Rule[] };
}

/** Why a change by hand doesn't fit the world as it is now, if it doesn't. */
export function changeFault(playable: PlayableWorld, change: Change): string | undefined {
  if (isSceneChange(change) || isPlayFrom(change)) {
    const fault = choiceFault(playable, subjectOfChange(change)!.id, change.choice);
    if (isPlayFrom(change))
      return fault ?? (Number(change.skip ?? 0) >= 0 ? undefined : '"skip" needs a number of lines.');
    return fault ?? (change.to === 'done' || change.to === 'new' ? undefined : '"to" needs done or new.');
  }
  if (isWornChange(change)) {
    if (!playable.loaded.index.find('item', change.setWorn)?.data.wearable)
      return `There is no wearable item ${quoted(String(change.setWorn))}.`;
    return change.to === 'on' || change.to === 'off' ? undefined : '"to" needs on or off.';
  }
  if (isQuestChange(change)) {
    if (!playable.has('quest', change.setQuest)) return `There is no quest ${quoted(String(change.setQuest))}.`;
    return QUEST_STATES.includes(change.to) ? undefined : `"to" needs one of ${QUEST_STATES.join(', ')}.`;
  }
  const read = readTypedRules(playable, 'effect', JSON.stringify(change));
  if ('fault' in read) return read.fault;
  return JSON.stringify(read.rules) === JSON.stringify([change])
    ? undefined
    : 'A change must be one effect, written out in full.';
}

const NEEDS_NO_QUOTES = /^(?!null$)(?:-\d+|[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.' -]*[\p{L}\p{M}\p{N}_.])?)$/u;

/** A rule, or any other data, as one line of YAML. */
export function ruleAsText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(ruleAsText).join(', ')}]`;
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' && NEEDS_NO_QUOTES.test(value) ? value : JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, inner]) => `${ruleAsText(key)}: ${ruleAsText(inner)}`);
  return pairs.length ? `{ ${pairs.join(', ')} }` : '{}';
}
