import { isPlayFrom, isQuestChange, isSceneChange, isWornChange } from '../../engine/change.ts';
import type { Input } from '../../engine/game.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, kindWord } from '../../format/kinds.ts';
import { ANY_NOUN } from '../../format/nouns.ts';
import { quotedProse } from '../../format/problems.ts';
import { choiceAround, promptOf } from '../../format/schemas/choices.ts';
import type { On } from '../../format/schemas/on.ts';
import type { Scene } from '../../format/schemas/scene.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import { lineInWords } from '../../rules/grammar/id-lines.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import { valueAt } from '../../shapes/shape.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { RecordedLine } from '../recording/recording.ts';
import { partLeads } from './part-leads.ts';

export function dataAt({ loaded }: PlayableWorld, { kind, id, path }: Address): unknown {
  return valueAt(loaded.index.find(kind, id)?.data, path);
}

function itemSource(playable: PlayableWorld, { id, path }: Address): string {
  const verbs: Record<string, string> = {
    onTake: 'take',
    onDrop: 'drop',
    onExamine: 'examine',
    offEffects: 'switch off',
    openWhen: 'open',
  };
  const readable = dataAt(playable, { kind: 'item', id, path: ['type'] }) === 'readable';
  return `${verbs[String(path[0])] ?? (readable ? 'read' : 'use')} ${playable.nameOf('item', id)}`;
}

function npcSource(playable: PlayableWorld, address: Address): string {
  const name = playable.nameOf('npc', address.id);
  const answer = dataAt(playable, { ...address, path: address.path.slice(0, 2) }) as Rule | undefined;
  if (address.path[0] === 'topics') return `ask ${name} about ${answer?.id}`;
  return address.path[0] === 'accepts'
    ? `give ${playable.nameOf('item', String(answer?.item))} to ${name}`
    : `talk to ${name}`;
}

function sceneSource(playable: PlayableWorld, address: Address): string {
  const { id, path } = address;
  const found = choiceAround(dataAt(playable, { ...address, path: [] }) as Scene, path);
  const [key, line] = path.slice(found?.path.length);
  if (key === 'choices' && line === undefined)
    return `no choice is left in scene ${id}${found ? `, after ${found.choice.id}` : ''}`;
  return found ? `choose ${quotedProse(promptOf(found.choice))} in scene ${id}` : `scene ${id}`;
}

function answerSource(playable: PlayableWorld, address: Address, name: string): string {
  const { verb: [verb] = [], with: other } = (dataAt(playable, { ...address, path: address.path.slice(0, 2) }) ??
    {}) as Partial<On>;
  if (address.kind === 'room') return `${verb} in ${name}`;
  if (other === undefined) return `${verb} ${name}`;
  const second = other === ANY_NOUN ? 'anything' : playable.nameOf(playable.has('item', other) ? 'item' : 'npc', other);
  const row = builtInVerbs(2).called(verb!);
  const joiner = row?.second?.joiners[0] ?? 'with';
  // A tool comes last in a line, and what is used, shown or tied comes first.
  return joiner === 'with' ? `${verb} ${name} with ${second}` : `${verb} ${second} ${joiner} ${name}`;
}

export function isDeath({ kind, path }: Address): boolean {
  return kind === 'game' && path[0] === 'death';
}

/** What brings about the rule at an address, as an author would say it: "use Oil Can", "trigger burn_oil". */
export function sourceInWords(playable: PlayableWorld, address: Address): string {
  const { kind, id, path } = address;
  if (isDeath(address)) return 'dying';
  const ofPart = partLeads.all.map((leads) => leads.source(playable, address)).find(Boolean);
  if (ofPart) return ofPart;
  if (kind === 'game') return 'the start of the game';
  const name = playable.nameOf(kind, id);
  if (path[0] === 'on') return answerSource(playable, address, name);
  if (path[0] === 'moves') return `${path.length > 1 ? `move ${Number(path[1]) + 1}` : 'the moves'} of ${name}`;
  if (path[0] === 'details')
    return `examine ${dataAt(playable, { kind, id, path: [...path.slice(0, 2), 'words', 0] })} in ${name}`;
  switch (kind) {
    case 'room':
      if (path[0] === 'exits') return `go ${path[1]} from ${name}`;
      return path[0] === 'instead' ? `"instead" rule ${Number(path[1]) + 1} of ${name}` : `entering ${name}`;
    case 'item':
      return itemSource(playable, address);
    case 'npc':
      return npcSource(playable, address);
    case 'scene':
      return sceneSource(playable, address);
    case 'action': {
      const phrase = String(dataAt(playable, { kind, id, path: ['phrases', 0] }) ?? id);
      return `"${phrase.replace(PHRASE_SLOT, '$1')}"`;
    }
    case 'quest':
      if (path[0] === 'stages') return `stage ${Number(path[1]) + 1} of quest ${name}`;
      return `${path[0] === 'startWhen' ? 'starting' : path[0] === 'failWhen' ? 'failing' : 'completing'} quest ${name}`;
    default:
      return `${kindWord(kind)} ${name}`;
  }
}

export function inputInWords(playable: PlayableWorld, input: Input | null): string {
  if (!input) return 'The game begins';
  if ('command' in input) return lineInWords(playable.loaded.world, input.command);
  const { change } = input;
  if (isPlayFrom(change))
    return `play scene ${change.playScene}${change.choice === undefined ? '' : ` from ${change.choice}`}`;
  if (isSceneChange(change)) {
    const [what, done] = change.choice === undefined ? ['', 'seen'] : [`${change.choice} in `, 'made'];
    return `count ${what}scene ${change.setScene} as ${change.to === 'done' ? '' : 'not '}${done}`;
  }
  if (isWornChange(change))
    return `${change.to === 'on' ? 'put on' : 'take off'} ${playable.nameOf('item', change.setWorn)}`;
  if (isQuestChange(change)) return `make quest ${playable.nameOf('quest', change.setQuest)} ${change.to}`;
  return describeRule('effect', change, { nameOf: playable.nameOf });
}

/** Only the game knows which choice a number stood for. */
export function playedInWords(
  playable: PlayableWorld,
  { input, shown }: Pick<RecordedLine, 'input' | 'shown'>,
): string {
  return shown ?? inputInWords(playable, input);
}
