import { isQuestChange } from '../engine/change.ts';
import type { Input } from '../engine/game.ts';
import type { Rule } from '../format/fields.ts';
import { type Address, kindWord } from '../format/kinds.ts';
import { PHRASE_SLOT } from '../format/words.ts';
import { valueAt } from '../load/shape.ts';
import { describeRule } from '../rules/describe.ts';
import { partLenses } from './part-lens.ts';
import type { Stage } from './stage.ts';

export function dataAt({ loaded }: Stage, { kind, id, path }: Address): unknown {
  return valueAt(loaded.index.find(kind, id)?.data, path);
}

function itemSource(stage: Stage, { id, path }: Address): string {
  const verbs: Record<string, string> = {
    onTake: 'take',
    onDrop: 'drop',
    onExamine: 'examine',
    offEffects: 'switch off',
    openWhen: 'open',
  };
  const readable = dataAt(stage, { kind: 'item', id, path: ['type'] }) === 'readable';
  return `${verbs[String(path[0])] ?? (readable ? 'read' : 'use')} ${stage.nameOf('item', id)}`;
}

function npcSource(stage: Stage, address: Address): string {
  const name = stage.nameOf('npc', address.id);
  const answer = dataAt(stage, { ...address, path: address.path.slice(0, 2) }) as Rule | undefined;
  if (address.path[0] === 'topics') return `ask ${name} about ${answer?.id}`;
  return address.path[0] === 'accepts'
    ? `give ${stage.nameOf('item', String(answer?.item))} to ${name}`
    : `talk to ${name}`;
}

export function isDeath({ kind, path }: Address): boolean {
  return kind === 'game' && path[0] === 'death';
}

/** What brings about the rule at an address, as an author would say it: "use Oil Can", "trigger burn_oil". */
export function sourceInWords(stage: Stage, address: Address): string {
  const { kind, id, path } = address;
  if (isDeath(address)) return 'dying';
  const ofPart = partLenses.all.map((lens) => lens.source(stage, address)).find(Boolean);
  if (ofPart) return ofPart;
  if (kind === 'game') return 'the start of the game';
  const name = stage.nameOf(kind, id);
  switch (kind) {
    case 'room':
      if (path[0] === 'exits') return `go ${path[1]} from ${name}`;
      return path[0] === 'instead' ? `"instead" rule ${Number(path[1]) + 1} of ${name}` : `entering ${name}`;
    case 'item':
      return itemSource(stage, address);
    case 'npc':
      return npcSource(stage, address);
    case 'action': {
      const phrase = String(dataAt(stage, { kind, id, path: ['phrases', 0] }) ?? id);
      return `"${phrase.replace(PHRASE_SLOT, '$1')}"`;
    }
    case 'quest':
      if (path[0] === 'stages') return `stage ${Number(path[1]) + 1} of quest ${name}`;
      return `${path[0] === 'startWhen' ? 'starting' : path[0] === 'failWhen' ? 'failing' : 'completing'} quest ${name}`;
    default:
      return `${kindWord(kind)} ${name}`;
  }
}

export function inputInWords(stage: Stage, input: Input | null): string {
  if (!input) return 'The game begins';
  if ('command' in input) return input.command;
  const { change } = input;
  if (isQuestChange(change)) return `make quest ${stage.nameOf('quest', change.setQuest)} ${change.to}`;
  return describeRule('effect', change, { nameOf: stage.nameOf });
}
