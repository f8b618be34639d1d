import { copyInReach } from '../../engine/machine/copies.ts';
import { seatsOf } from '../../engine/machine/machine.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { plainText, type Rule, type Story } from '../../format/fields.ts';
import type { Address, Path } from '../../format/kinds.ts';
import { quotedProse } from '../../format/problems.ts';
import { wordsOf } from '../../format/words.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { Command } from '../../program/command.ts';
import { command, NOT_HERE } from '../../program/command.ts';
import type { Item } from '../../program/program.ts';
import { nounsOf } from '../../program/routines.ts';
import { QUEST_STATES, QuestState } from '../../program/variable.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { entryShape, mappingShapeOf, type Shape } from '../../shapes/shape.ts';
import type { Rival } from '../leads/rivals.ts';
import { replacedBy, rivalInList, rivalsOfAction } from '../leads/rivals.ts';
import { choiceAt, choiceObstacles } from '../leads/scene-obstacles.ts';
import { sourceInWords } from '../leads/source-words.ts';
import type { Explainer, Verdict } from './explain.ts';
import { partDebuggersOf } from './part-debugger.ts';

/** A place where conditions decide something: an ending's `when`, one way of an exit, a line of dialogue. */
export interface Gate {
  title: string;
  /** That of the conditions, or of their owner where there are none. */
  address: Address;
  holds: boolean;
  /** What the result alone doesn't tell: it has fired already, an earlier line comes first. */
  notes: string[];
  verdicts: Verdict[];
}

interface ConditionList {
  /** That of the mapping that holds the list. */
  path: Path;
  key: string;
  owner: Rule;
}

/** The mappings whose `when` is worth showing even when it is absent. */
const ANSWERS = new Set<unknown>([
  'exits',
  'instead',
  'on',
  'moves',
  'dialogue',
  'topics',
  'accepts',
  'stages',
  'onTake',
  'onDrop',
  'onExamine',
  'tactics',
  'encounters',
  'choices',
]);

/** Every list of conditions in an entry that isn't itself inside a condition. */
export function conditionListsOf({ kind, data }: Entry): ConditionList[] {
  const lists: ConditionList[] = [];
  const visit = (shape: Shape, value: unknown, path: Path): void => {
    if (typeof value !== 'object' || value === null) return;
    const outer = 'list' in shape ? shape.list : shape;
    if ('of' in outer) {
      for (const [step, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
        visit(outer.of, inner, [...path, step]);
      return;
    }
    const owner = value as Rule;
    for (const { key, shape: field } of mappingShapeOf(outer, owner)?.fields ?? []) {
      const list = field.type === 'switch' ? field.list : field;
      if (list.type !== 'list' || list.of.type !== 'condition') visit(field, owner[key], [...path, key]);
      else {
        const isAnswer =
          path.length === 0
            ? kind === 'action' || kind === 'trigger' || kind === 'card'
            : kind === 'scene'
              ? path.at(-2) === 'choices'
              : ANSWERS.has(path[0]) && path.length === (path[0] === 'exits' ? 3 : 2);
        if (Array.isArray(owner[key]) || (key === 'when' && isAnswer)) lists.push({ path, key, owner });
      }
    }
  };
  visit(entryShape(kind), data, []);
  return lists;
}

function titleOf({ playable }: Explainer, { kind, id }: Entry, { path, key, owner }: ConditionList): string {
  const source = sourceInWords(playable, { kind, id, path: path.length ? path : [key] });
  const text = plainText((owner.text ?? owner.objective) as Story | undefined);
  if (key === 'dark') return 'it is dark';
  if (key === 'hidden') return `${source} is hidden`;
  if (key === 'if') return `"if" in ${source}`;
  if (kind === 'scene' && path.at(-2) === 'choices') return source.replace(` in scene ${id}`, '');
  if (kind === 'scene' && path.at(-2) === 'lines') return `the line ${quotedProse(text ?? '')}`;
  if (path.length > 0 && !(ANSWERS.has(path[0]) && path.length === (path[0] === 'exits' ? 3 : 2))) {
    return `${path.at(-2)}, variant ${Number(path.at(-1)) + 1}: ${quotedProse(text ?? '')}`;
  }
  if (path[0] === 'exits')
    return `go ${path[1]}${owner.to === undefined ? ' (refused)' : ` to ${playable.nameOf('room', String(owner.to))}`}`;
  return path.length > 0 && text ? `${source}: ${quotedProse(text)}` : source;
}

function rivalNotes(rival: Rival | undefined, holds: boolean): string[] {
  if (rival?.always) return [`Never taken: ${rival.words} has no conditions, and comes first.`];
  return rival && holds ? [`It holds, but ${rival.words} holds too, and comes first.`] : [];
}

function questNotes({ machine }: Explainer, id: string, { path, key, owner }: ConditionList): string[] {
  const quest = machine.world.quests[machine.layout.indexOf('quest', id)]!;
  const state = machine.values[quest.stateSlot]!;
  const current = machine.values[quest.stageSlot]!;
  const isStage = key === 'when' && path.length === 2 && path[0] === 'stages';
  if (isStage && Number(path[1]) < current) return ['This stage is finished.'];
  if (
    key === 'startWhen' ? state !== QuestState.inactive : (isStage || key === 'failWhen') && state !== QuestState.active
  ) {
    return [`Not tested now: the quest is ${QUEST_STATES[state]}.`];
  }
  if (!isStage) return [];
  if (Number(path[1]) > current) return [`Not tested yet: the quest is at stage ${current + 1}.`];
  return [
    owner.when
      ? 'This is the current stage.'
      : 'This is the current stage. With no "when", it never finishes by itself.',
  ];
}

function triggerNotes(explainer: Explainer, { id }: Entry<'trigger'>, seat: number): string[] {
  const { machine, recording } = explainer;
  const fired = machine.layout.find('fired', id);
  if (!fired) return ['It fires in every turn in which this holds.'];
  if (machine.get(fired, seat) === 0) return [];
  const when =
    fired.stride && machine.players.length > 1
      ? `for ${machine.players[seat]}`
      : `on turn ${recording.causeOf(fired.slot)?.turn}`;
  return [`It has fired, ${when}, and fires only once.`];
}

function actionNotes({ machine, playable }: Explainer, action: Command, seat: number): string[] {
  const missing = nounsOf(machine.world.program, action).flatMap((thing) =>
    copyInReach(machine, seat, thing) >= 0 ? [] : playable.thingName(machine, thing),
  );
  return missing.length
    ? [`A phrase that names ${listInWords([...new Set(missing)], 'or')} is not understood now: not in reach.`]
    : [];
}

/** For a rule that is tried for each player in turn: the others that it holds for. */
export function othersNote(explainer: Explainer, rules: readonly Rule[], seat: number): string[] {
  const { machine } = explainer;
  const others = seatsOf(machine.playing).filter((other) => other !== seat && explainer.holds(rules, other));
  return others.length && !explainer.holds(rules, seat)
    ? [`It holds for ${listInWords(others.map((other) => machine.players[other]!))}.`]
    : [];
}

function doorNotes({ machine, playable }: Explainer, { door }: Rule): string[] {
  if (typeof door !== 'string') return [];
  const { open, locked, key } = (machine.world.program.things[machine.layout.thing(door)] as Item).lid!;
  const name = playable.nameOf('item', door);
  if (machine.get(locked))
    return [
      `Its door, ${name}, is locked, ${key < 0 ? 'and has no key' : `and needs ${playable.thingName(machine, key)}`}.`,
    ];
  return machine.get(open) ? [] : [`Its door, ${name}, is closed. Going through opens it.`];
}

function notesOn(explainer: Explainer, entry: Entry, list: ConditionList, seat: number, holds: boolean): string[] {
  const rules = (list.owner[list.key] ?? []) as Rule[];
  const top = list.path.length === 0;
  if (entry.kind === 'quest' && list.key !== 'if')
    return [...questNotes(explainer, entry.id, list), ...othersNote(explainer, rules, seat)];
  if (entry.kind === 'trigger' && top)
    return [...triggerNotes(explainer, entry as Entry<'trigger'>, seat), ...othersNote(explainer, rules, seat)];
  if (/\$(?:noun|second|number)/.test(JSON.stringify(rules)))
    return ['It depends on what the line names, so it is tested only when one is typed.'];
  if (list.key !== 'when') return [];
  const { playable, machine } = explainer;
  const address = { kind: entry.kind, id: entry.id, path: list.path };
  const choice = choiceAt(machine, address);
  if (choice) return choiceObstacles(machine, choice, seat).map(({ words }) => `Not on offer: ${words}.`);
  if (entry.kind === 'scene' && list.path.at(-2) === 'lines') return [];
  const index = machine.layout.indexOf(entry.kind === 'room' ? 'room' : 'action', entry.id);
  const action = entry.kind === 'action' && top && command('action', index);
  const exit =
    list.path[0] === 'exits' &&
    list.path.length === 3 &&
    command('go', NOT_HERE, NOT_HERE, exitKey(wordsOf(String(list.path[1]))));
  const instead =
    holds &&
    (action ? replacedBy(playable, machine, action, seat) : exit && replacedBy(playable, machine, exit, seat, index));
  const replaced = instead ? [`Not taken now: ${instead} replaces the command.`] : [];
  if (action)
    return [
      ...rivalsOfAction(machine, index, seat).flatMap((rival) => rivalNotes(rival, holds)),
      ...actionNotes(explainer, action, seat),
      ...replaced,
    ];
  return [
    ...rivalNotes(rivalInList(playable, machine, address, seat), holds),
    ...doorNotes(explainer, list.owner),
    ...replaced,
  ];
}

export function gatesOf(explainer: Explainer, entry: Entry, seat: number, rows?: { from: number; to: number }): Gate[] {
  const written = conditionListsOf(entry)
    .slice(rows?.from, rows?.to)
    .map((list): Gate => {
      const { path, key, owner } = list;
      const rules = owner[key] as Rule[] | undefined;
      const address = { kind: entry.kind, id: entry.id, path: rules ? [...path, key] : path };
      const explain = (): Verdict[] => explainer.list(rules ?? [], address, seat, true);
      const owning = { ...address, path };
      const [own] =
        key === 'when'
          ? partDebuggersOf(explainer.machine).flatMap((part) => part.gate(explainer, owning, seat, explain) ?? [])
          : [];
      if (own) return { ...own, address, holds: own.verdicts.every((verdict) => verdict.holds) };
      const verdicts = explain();
      const never = ((key === 'dark' || key === 'hidden') && verdicts.length === 0) || (path[0] === 'stages' && !rules);
      const holds = !never && verdicts.every((verdict) => verdict.holds);
      return {
        title: titleOf(explainer, entry, list),
        address,
        holds,
        notes: notesOn(explainer, entry, list, seat, holds),
        verdicts,
      };
    });
  const address = { kind: entry.kind, id: entry.id, path: [] };
  return [
    ...written,
    ...partDebuggersOf(explainer.machine).flatMap((part) => part.moreGates?.(explainer, address, seat) ?? []),
  ];
}
