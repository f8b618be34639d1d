import type { StepKind } from '../../engine/machine/observer.ts';
import { wordingOf } from '../../engine/machine/part-variables.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address, EntryKey } from '../../format/kinds.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import { dataAt, isDeath, playedInWords, sourceInWords } from '../leads/source-words.ts';
import type { PlayableWorld } from '../recording/playable-world.ts';
import type { Recording, Step } from '../recording/recording.ts';
import { isAuthorsOwn, ownerOf, ValueWords } from '../recording/value-words.ts';

export interface ValueChange {
  subject: string;
  from: string;
  to: string;
  entry: EntryKey | null;
}

export interface StepView {
  kind: StepKind;
  words: string;
  address: Address | null;
  /** -1 for a test that held for nobody. */
  seat: number;
  changes: ValueChange[];
}

export function stepInWords(
  playable: PlayableWorld,
  recording: Recording,
  { kind, address, seat, line, words }: Step,
): string {
  if (words) return words;
  if (kind === 'refusal') return address ? `${sourceInWords(playable, address)} is refused` : 'the command is refused';
  if (!address) return playedInWords(playable, recording.lines[line]!);
  const source = sourceInWords(playable, address);
  const held = seat >= 0;
  if (kind === 'response' && address.path.at(-2) === 'lines')
    return `line ${Number(address.path.at(-1)) + 1} of ${source.replace(/^choose /, '')}`;
  switch (kind) {
    case 'effect':
      return describeRule('effect', dataAt(playable, address) as Rule, {
        nameOf: playable.nameOf,
        headOnly: true,
      }).replace(/( then …)?( otherwise)?( then)?$/, '');
    case 'trigger':
      return `${source} ${held ? 'fires' : 'does not fire'}`;
    case 'ending':
      return `${source} ${held ? 'holds' : 'does not hold'}`;
    case 'finish':
      if (isDeath(address)) return 'the player dies';
      return address.kind === 'ending' ? `${source} is reached` : `the effect of ${source} finishes the game`;
    case 'quest': {
      if (address.path[0] === 'stages') return `${source} ${held ? 'finishes' : 'does not finish'}`;
      const verb = address.path[0] === 'startWhen' ? 'start' : address.path[0] === 'failWhen' ? 'fail' : 'complete';
      return `quest ${playable.nameOf('quest', address.id)} ${held ? `${verb}s` : `does not ${verb}`}`;
    }
    default:
      return source;
  }
}

/** The changes between two positions of a recording that an author would care about. */
export function changesBetween(
  playable: PlayableWorld,
  recording: Recording,
  start: number,
  end: number,
): ValueChange[] {
  const words = new ValueWords(recording.view, playable.nameOf);
  return recording.changes.slice(start, end).flatMap(({ slot, from, to }, i) => {
    const variable = recording.world.layout.variableAt[slot]!;
    if (!isAuthorsOwn(variable)) return [];
    // What a part's slot is called may depend on the state.
    if (wordingOf(variable)) recording.seek(start + i);
    return {
      subject: words.subject(variable, slot - variable.slot),
      from: words.value(variable, from),
      to: words.value(variable, to),
      entry: ownerOf(variable),
    };
  });
}

/** Which way an `if` or a `chance` went, by the step that follows it. */
function branchTaken(rule: Rule, { path }: Address, next: Step | undefined): boolean | undefined {
  const inner = next?.kind === 'effect' && path.every((part, i) => next.address!.path[i] === part);
  const branch = inner ? next.address!.path[path.length] : undefined;
  if (branch === 'then' || branch === 'else') return branch === 'then';
  const has = (key: string): boolean => Array.isArray(rule[key]) && rule[key].length > 0;
  return has('then') ? false : has('else') ? true : undefined;
}

/** What an effect's changes don't tell. */
function resultOf(playable: PlayableWorld, { kind, address }: Step, next: Step | undefined, changed: boolean): string {
  if (kind !== 'effect') return '';
  const rule = dataAt(playable, address!) as Rule;
  if (rule.addCounter !== undefined && rule.by !== 0 && typeof rule.by !== 'string' && !changed)
    return `: no change, it is at its ${Number(rule.by ?? 1) < 0 ? 'min' : 'max'}`;
  const taken = rule.chance === undefined && rule.if === undefined ? undefined : branchTaken(rule, address!, next);
  if (taken === undefined) return '';
  if (rule.chance === undefined) return taken ? ': it holds' : ': it does not hold';
  return taken ? ': it comes up' : ': it does not come up';
}

export function stepsOf(playable: PlayableWorld, recording: Recording, line: number): StepView[] {
  return recording.thoroughLine(line).steps.map((step, i, steps) => {
    const changes = changesBetween(playable, recording, step.at, recording.endOf(line, i));
    return {
      kind: step.kind,
      words: stepInWords(playable, recording, step) + resultOf(playable, step, steps[i + 1], changes.length > 0),
      address: step.address,
      seat: step.seat,
      changes,
    };
  });
}
