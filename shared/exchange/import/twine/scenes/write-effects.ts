import type { Effect } from '../../draft/draft.ts';
import { type Code, isCall, isLiteral, junction, negation, stringOf } from '../read/code.ts';
import type { Names } from './names.ts';
import { branch, jumpsWhen, type Step, type StepOf } from './steps.ts';

/** A longer chain of "else if" is halved, since each link of it nests deeper in the YAML. */
const LONGEST_CHAIN = 4;

function setEffects({ name, value }: StepOf<'set'>, names: Names): Effect[] {
  const [id, to] = [names.idOf(name), value!];
  if (id === undefined) return [];
  if (names.isFlag(name)) {
    const [raise, clear] = [{ setFlag: id }, { clearFlag: id }];
    return [
      to.is === 'value' ? (to.value ? raise : clear) : { if: names.conditions(to), then: [raise], else: [clear] },
    ];
  }
  const [own, by] = isCall(to, '+') || isCall(to, '-') ? to.of : [];
  if (own?.is === 'variable' && own.name === name) {
    if (isCall(to, '+')) return [{ addCounter: id, by: isLiteral(by, 1) ? undefined : names.valueOf(name, by!) }];
    if (by!.is === 'value') return [{ addCounter: id, by: -Number(by!.value) }];
  }
  return [{ setCounter: id, to: names.valueOf(name, to) }];
}

/** The steps that change something. With `stops`, those after a jump run only where it isn't taken. */
function changesAmong(steps: Step[], stops: boolean): Step[] {
  const changes: Step[] = [];
  for (const [i, step] of steps.entries()) {
    if (step.type === 'set' || step.type === 'jump') changes.push(step);
    else if (step.type === 'if')
      changes.push(...branch(step.test!, changesAmong(step.yes, stops), changesAmong(step.no, stops)));
    const jumps = stops && jumpsWhen([step]);
    if (!jumps || isLiteral(jumps, false)) continue;
    const [last, rest] = [changes.at(-1), changesAmong(steps.slice(i + 1), stops)];
    if (last?.type === 'if' && last.no.length === 0 && isLiteral(jumpsWhen(last.yes), true)) last.no = rest;
    else changes.push(...branch(negation(jumps), rest));
    break;
  }
  return changes;
}

function written(changes: Step[], names: Names): Effect[] {
  const choose = (test: Code, yes: Effect[], no: Effect[]): Effect[] => {
    if (yes.length === 0) return no.length ? choose(negation(test), no, []) : [];
    return [{ if: names.conditions(test), then: yes, else: no.length ? no : undefined }];
  };
  const chained = (chain: StepOf<'if'>[], otherwise: Effect[]): Effect[] => {
    if (chain.length <= LONGEST_CHAIN)
      return chain.reduceRight((no, { test, yes }) => choose(test!, written(yes, names), no), otherwise);
    const front = chain.slice(0, chain.length >> 1);
    const isInFront = junction(
      'or',
      front.map(({ test }) => test!),
    );
    return choose(
      isInFront,
      chained(front.slice(0, -1), written(front.at(-1)!.yes, names)),
      chained(chain.slice(front.length), otherwise),
    );
  };
  return changes.flatMap((step) => {
    if (step.type === 'jump') return { startScene: stringOf(step.to)! };
    if (step.type !== 'if') return step.type === 'set' ? setEffects(step, names) : [];
    const chain = [step];
    for (let no = step.no; no.length === 1 && no[0]!.type === 'if'; no = chain.at(-1)!.no)
      chain.push(no[0] as StepOf<'if'>);
    return chained(chain, written(chain.at(-1)!.no, names));
  });
}

export function effectsOf(steps: Step[], names: Names, stopsAtJump: boolean): Effect[] {
  return written(changesAmong(steps, stopsAtJump), names);
}
