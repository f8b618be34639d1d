// What the Scene view and the playtest's choices show of a moment.

import { choicesOnOffer, listOf } from '../../engine/machine/choices.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import { addressUnder } from '../../format/kinds.ts';
import { choiceMadeBy } from '../../program/command.ts';
import type { Choice } from '../../program/program.ts';
import { holds } from '../leads/rivals.ts';
import { dataAt } from '../leads/source-words.ts';
import type { Step } from '../recording/recording.ts';
import type { Explainer, Verdict } from './explain.ts';

/** A choice that is not on offer. */
export interface Withheld {
  address: Address;
  prompt: string;
  why: string;
}

export interface SceneWay {
  scene: string;
  /** The paths, joined by commas, of its lines that have been said and its choices that have been made; and of those in the line in view. */
  taken: string[];
  latest: string[];
  /** Those on offer now. */
  offered: string[];
  /** Those that would not be, if their list were. */
  withheld: Withheld[];
}

function withheldAmong(explainer: Explainer, choices: Choice[], seat: number): Withheld[] {
  const { machine, playable } = explainer;
  return choices.flatMap(({ address, prompt, isOffered, isFresh }) => {
    if (holds(machine, isOffered, seat)) return [];
    const rules = (dataAt(playable, addressUnder(address, 'when')) ?? []) as Rule[];
    const lacking = (verdicts: Verdict[]): string[] =>
      verdicts.flatMap(({ holds, words, values, parts }) => {
        if (holds) return [];
        const inner = parts.map((part) => part.words).join('; ');
        return `${words}${inner && !words.includes(parts[0]!.words) ? `: ${inner}` : ''}${values.length === 1 ? ` (${values[0]!.short})` : ''}`;
      });
    const why = holds(machine, isFresh, seat)
      ? `Only if ${lacking(explainer.list(rules, null, seat, undefined)).join(', and ')}`
      : 'Made already, and only offered once';
    return { address, prompt: machine.textFor(machine.world.closures.text(prompt), seat), why };
  });
}

/** Of the list that the player is offered. */
export function withheldChoices(explainer: Explainer, seat: number): Withheld[] {
  const { world, layout } = explainer.machine;
  const { scenes } = world.program;
  const list = scenes?.lists[explainer.machine.get(layout.scenes!.list, seat) - 1];
  return list && explainer.machine.isPlaying(seat)
    ? withheldAmong(
        explainer,
        list.choices.map((i) => scenes!.choices[i]!),
        seat,
      )
    : [];
}

/** Where the choices that the player is offered are written, in the order of their numbers. */
export function offeredChoices({ machine }: Explainer, seat: number): Address[] {
  const all = machine.world.program.scenes?.choices;
  return all ? choicesOnOffer(machine, seat).map(({ command }) => all[choiceMadeBy(command)]!.address) : [];
}

/** @param steps Those of each line so far. */
export function sceneWayOf(explainer: Explainer, scene: string, seat: number, steps: Step[][]): SceneWay {
  const { machine } = explainer;
  const all = machine.world.program.scenes?.choices ?? [];
  const pathsIn = (some: Step[]): string[] =>
    some.flatMap(({ kind, address, seat: own }) =>
      kind === 'response' && own === seat && address?.kind === 'scene' && address.id === scene
        ? String(address.path)
        : [],
    );
  const offered = listOf(machine, seat)?.scene === scene ? offeredChoices(explainer, seat) : [];
  return {
    scene,
    taken: [...new Set(steps.flatMap(pathsIn))],
    latest: pathsIn(steps.at(-1) ?? []),
    offered: offered.map(({ path }) => String(path)),
    withheld: withheldAmong(
      explainer,
      all.filter(({ address }) => address.id === scene),
      seat,
    ),
  };
}
