import type { StepKind } from '../engine/observer.ts';
import type { Rule } from '../format/fields.ts';
import type { Address, EntryKey } from '../format/kinds.ts';
import { describeRule } from '../rules/describe.ts';
import type { Recording, Step } from './recording.ts';
import { dataAt, inputInWords, sourceInWords } from './source-words.ts';
import type { Stage } from './stage.ts';
import { isAuthorsOwn, ownerOf, ValueWords } from './value-words.ts';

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

export function stepInWords(stage: Stage, recording: Recording, { kind, address, seat, line }: Step): string {
  if (kind === 'refusal') return address ? `${sourceInWords(stage, address)} is refused` : 'the command is refused';
  if (!address) return inputInWords(stage, recording.lines[line]!.input);
  const source = sourceInWords(stage, address);
  const held = seat >= 0;
  switch (kind) {
    case 'effect':
      return describeRule('effect', dataAt(stage, address) as Rule, { nameOf: stage.nameOf, headOnly: true }).replace(
        /( then …)?( otherwise)?( then)?$/,
        '',
      );
    case 'trigger':
      return `${source} ${held ? 'fires' : 'does not fire'}`;
    case 'ending':
      return `${source} ${held ? 'holds' : 'does not hold'}`;
    case 'finish':
      return address.kind === 'ending' ? `${source} is reached` : `the effect of ${source} finishes the game`;
    case 'quest': {
      if (address.path[0] === 'stages') return `${source} ${held ? 'finishes' : 'does not finish'}`;
      const verb = address.path[0] === 'startWhen' ? 'start' : address.path[0] === 'failWhen' ? 'fail' : 'complete';
      return `quest ${stage.nameOf('quest', address.id)} ${held ? `${verb}s` : `does not ${verb}`}`;
    }
    default:
      return source;
  }
}

/** The changes between two positions of a recording that an author would care about. */
export function changesBetween(stage: Stage, recording: Recording, start: number, end: number): ValueChange[] {
  const words = new ValueWords(recording.view, stage.nameOf);
  return recording.changes.slice(start, end).flatMap(({ slot, from, to }) => {
    const variable = recording.world.layout.variableAt[slot]!;
    if (!isAuthorsOwn(variable)) return [];
    return {
      subject: words.subject(variable, slot - variable.slot),
      from: words.value(variable, from),
      to: words.value(variable, to),
      entry: ownerOf(variable),
    };
  });
}

export function stepsOf(stage: Stage, recording: Recording, line: number): StepView[] {
  return recording.thoroughLine(line).steps.map((step, i) => ({
    kind: step.kind,
    words: stepInWords(stage, recording, step),
    address: step.address,
    seat: step.seat,
    changes: changesBetween(stage, recording, step.at, recording.endOf(line, i)),
  }));
}
