import type { Path } from '../../format/kinds.ts';
import { type Fault, nearestWord, quoted, withSuggestion } from '../../format/problems.ts';
import { choiceKey, choicesIn, linesIn, sequelsOf } from '../../format/schemas/choices.ts';
import type { Scene, SceneChoice } from '../../format/schemas/scene.ts';
import type { Entry } from '../entries/entry.ts';
import type { EntryIndex } from '../entries/entry-index.ts';
import type { ProblemList } from '../entries/problem-list.ts';

const MOST_SUGGESTIONS = 100;

type Finding = [path: Path, fault: Fault];

function duplicates(named: { id: string | undefined; path: Path }[], what: string): Finding[] {
  const seen = new Set<string>();
  return named.flatMap(({ id, path }): Finding[] => {
    if (id === undefined) return [];
    const isKnown = seen.has(id);
    seen.add(id);
    const message = `Another ${what} of this scene has the id ${quoted(id)}.`;
    return isKnown ? [[[...path, 'id'], { code: 'duplicate-id', message }]] : [];
  });
}

/** Whether a choice may get a player out of its list, or change anything that a rule could answer. */
function mayLeadOut(choice: SceneChoice, isOwn: boolean): boolean {
  const [sequel] = sequelsOf(choice);
  if (sequel === 'goto' || sequel === 'end' || (sequel === 'back' && isOwn)) return true;
  return (
    [choice, ...(choice.lines ?? [])].some(({ effects }) => effects?.length) ||
    (sequel === 'choices' && choice.choices!.some((inner) => mayLeadOut(inner, false)))
  );
}

/** The lists that never run out, and from which no choice leads on. */
function closedLists(scene: Scene, isWatched: (choice: string) => boolean): Path[] {
  return [{ choice: scene, path: [] }, ...choicesIn(scene)].flatMap(({ choice: owner, path }) => {
    const { choices = [] } = owner;
    const isOffered = owner === scene || sequelsOf(owner as SceneChoice)[0] === 'choices';
    const isClosed =
      isOffered &&
      choices.some(({ once, when }) => !once && !when?.length) &&
      !choices.some((choice) => mayLeadOut(choice, true)) &&
      !choicesIn(owner).some(({ choice }) => isWatched(choice.id));
    return isClosed ? [[...path, 'choices']] : [];
  });
}

interface SceneFacts {
  choices: string[];
  faults: Finding[];
  mayBeClosed: boolean;
}

// A scene's data keeps its identity while its text is unchanged, so a keystroke goes through one scene.
const known = new WeakMap<Scene, SceneFacts>();

function factsOf(scene: Scene): SceneFacts {
  if (!known.has(scene)) {
    const choices = choicesIn(scene).map(({ choice: { id }, path }) => ({ id, path }));
    const lines = linesIn(scene).map(({ line: { id }, path }) => ({ id, path }));
    known.set(scene, {
      choices: choices.flatMap(({ id }) => id ?? []),
      faults: [...duplicates(choices, 'choice'), ...duplicates(lines, 'line')],
      mayBeClosed: closedLists(scene, () => false).length > 0,
    });
  }
  return known.get(scene)!;
}

function unknownChoice(id: string, scene: Entry<'scene'>, suggest: boolean): Fault {
  const message = `The scene ${quoted(scene.id)} has no choice ${quoted(id)}.`;
  return withSuggestion({ code: 'unknown-choice', message }, id, suggest ? factsOf(scene.data).choices : []);
}

const lettersOf = (word: string): string => [...word].sort().join('');

/** A speaker may be any name. One that is nearly an NPC's id is more likely a slip, if it is in lower case or swaps two letters. */
function speakerFault(speaker: string, npcs: string[]): Fault | undefined {
  const [near, lower] = [nearestWord(speaker, npcs), speaker.toLowerCase()];
  const isSwapped = !!near && near.toLowerCase() !== lower && lettersOf(near.toLowerCase()) === lettersOf(lower);
  const meant = speaker === lower || isSwapped ? near : undefined;
  const message = `There is no NPC ${quoted(speaker)}, so this is shown as a name. Did you mean ${quoted(meant ?? '')}?`;
  return meant ? { code: 'unknown-speaker', message, replacement: meant } : undefined;
}

/** What is wrong with scenes and with what names their choices, in a world of format 2 that could all be read. */
export function checkScenes(index: EntryIndex, problems: ProblemList): void {
  const scenes = index.ofKind('scene');
  if (scenes.length === 0) return;
  const [started, imposed, watched] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const speakers = new Map<string, Fault | undefined>();
  let suggestions = 0;
  for (const entry of index.entries) {
    for (const ref of entry.refs) {
      const { kind, use, id, via, owner, path, orText } = ref;
      if (orText && !index.target(ref)) {
        if (!speakers.has(id))
          speakers.set(id, speakerFault(id, speakers.size < MOST_SUGGESTIONS ? index.idsOf('npc') : []));
        if (speakers.get(id)) problems.addIn(entry, entry.rangeOf(ref.span), speakers.get(id)!);
      }
      if (kind !== 'scene') continue;
      if (use === 'leads' && !(entry.kind === 'scene' && entry.id === id)) started.add(id);
      if (use === 'leads' && via !== 'scene' && !(entry.kind === 'scene' && entry.id === id)) imposed.add(id);
      const scene = typeof owner.chose === 'string' && index.find('scene', id);
      if (!scene) continue;
      const choice = owner.chose as string;
      if (entry.kind !== 'scene') watched.add(choiceKey(id, choice));
      if (factsOf(scene.data).choices.includes(choice)) continue;
      const place = entry.placeOf([...path.slice(0, -1), 'chose'])!;
      problems.addIn(entry, place.value, unknownChoice(choice, scene, suggestions++ < MOST_SUGGESTIONS));
    }
  }
  for (const scene of scenes) {
    const { id, data } = scene;
    const { faults, mayBeClosed } = factsOf(data);
    for (const [path, fault] of faults) problems.addIn(scene, scene.placeOf(path)!.value, fault);
    if (!started.has(id)) {
      const message = `Nothing starts the scene ${quoted(id)}: no NPC's "scene", no "goto" and no "startScene".`;
      problems.addIn(scene, scene.idRange, { code: 'scene-unreachable', message });
    }
    for (const path of mayBeClosed ? closedLists(data, (choice) => watched.has(choiceKey(id, choice))) : []) {
      // A player walks away from the top of a conversation.
      if (path.length === 1 && !imposed.has(id)) continue;
      const ways = path.length === 1 ? '"goto" or "end"' : '"back", "goto" or "end"';
      const message = `A player can never leave this list. Give one of its choices ${ways}, or make them all "once".`;
      const place = scene.placeOf(path)!;
      problems.addIn(scene, place.key ?? place.value, { code: 'no-way-out', message });
    }
  }
}
