import { type Message, message } from '../../messages/message.ts';
import type { Element } from '../schemas/stats.ts';
import { type Fighter, MonsterFighter } from '../state/fighter.ts';
import { templateName } from '../state/templates.ts';
import { Fight } from './fight.ts';
import { log, signed } from './log.ts';
import { runNested } from './nested-effects.ts';
import { stepName } from './step-name.ts';

/** A number as it is worked out, with its steps where someone reads along. */
export class Sum {
  readonly working: Message[] = [];
  private readonly told: boolean;

  constructor(
    { machine }: Fighter,
    public value: number,
    start: () => Message,
  ) {
    this.told = machine.events !== null;
    if (this.told) this.working.push(start());
  }

  /** One more step of the working. */
  becomes(value: number, step: (result: number) => Message): void {
    this.value = value;
    if (this.told) this.working.push(step(value));
  }

  spread({ machine, rules }: Fighter): void {
    const percent = machine.draw(100 - rules.spread, 100 + rules.spread);
    if (rules.spread)
      this.becomes(Math.round((this.value * percent) / 100), (result) =>
        message('combat.working.spread', { percent, spread: rules.spread, result }),
      );
  }

  resistedBy(target: Fighter, element: Element): void {
    const percent = target.resistance(element);
    const step = (result: number): Message =>
      message(percent > 0 ? 'combat.working.resistance' : 'combat.working.weakness', {
        percent: signed(-percent),
        element: message(`combat.element.${element}`),
        result,
      });
    if (percent) this.becomes(Math.round((this.value * (100 - percent)) / 100), step);
  }

  asDamage(element: Element): Message {
    const figure = { amount: this.value, working: this.working };
    return element === 'physical'
      ? message('combat.figure.damage', figure)
      : message('combat.figure.elementDamage', { ...figure, element: message(`combat.element.${element}`) });
  }
}

/** @param seat The player that a monster's `onDefeat` runs for. */
export function wound(target: Fighter, damage: number, seat: number): void {
  if (damage <= 0 || !target.stands) return;
  const { machine, slots } = target;
  target.health = Math.max(0, target.health - damage);
  Fight.in(machine, target.room)?.set(slots.quietRounds, 0);
  if (target.stands) return;
  log(target, 'fall', (who) => message('combat.log.falls', who));
  if (!(target instanceof MonsterFighter)) return;
  const defeated = slots.defeated[target.kind]!;
  machine.set(defeated.slot, machine.get(defeated) + 1);
  runNested('onDefeat', target.template.id, () => target.template.onDefeat(machine, seat));
}

/** Damage that is no blow: only resistance lessens it. */
export function suffer(target: Fighter, amount: number, element: Element, seat: number, source?: string): void {
  const sum = new Sum(target, amount, () =>
    source === undefined
      ? message('combat.working.damage', { amount })
      : message('combat.working.start', { source, amount }),
  );
  sum.resistedBy(target, element);
  log(
    target,
    'hit',
    (who) =>
      source
        ? message('combat.log.harmedByStatus', { ...who, damage: sum.asDamage('physical'), status: source })
        : message('combat.log.harmed', { ...who, damage: sum.asDamage(element) }),
    sum.value,
  );
  wound(target, sum.value, seat);
}

export function mend(target: Fighter, sum: Sum, source?: string): void {
  const missing = Math.max(0, target.stat('health') - target.health);
  if (missing === 0) return;
  if (sum.value > missing) sum.becomes(missing, (result) => message('combat.working.missing', { result }));
  target.health += sum.value;
  log(
    target,
    'heal',
    (who) => {
      const health = message('combat.figure.health', { amount: sum.value, working: sum.working });
      return source
        ? message('combat.log.healedByStatus', { ...who, health, status: source })
        : message('combat.log.healed', { ...who, health });
    },
    sum.value,
  );
}

function statusName({ machine, rules }: Fighter, status: number): string {
  return templateName(machine, rules.statuses[status]!, machine.get(machine.layout.actor));
}

/** A status doesn't stack: given again, it lasts for the longer of the two times. */
export function giveStatus(target: Fighter, status: number, goes = target.rules.statuses[status]!.duration): void {
  const variable = target.slots.statuses[status]!;
  target.set(variable, Math.max(goes, target.get(variable)));
  target.keepWithinBounds();
  log(target, 'status', (who) =>
    message(Fight.in(target.machine, target.room) ? 'combat.log.statusForRounds' : 'combat.log.statusForTurns', {
      ...who,
      status: statusName(target, status),
      left: target.get(variable),
    }),
  );
}

export function endStatus(target: Fighter, status: number): void {
  const variable = target.slots.statuses[status]!;
  if (target.get(variable) === 0) return;
  target.set(variable, 0);
  target.keepWithinBounds();
  log(target, 'status', (who) => message('combat.log.statusEnds', { ...who, status: statusName(target, status) }));
}

/** One go of a fighter: its statuses work, it acts if it still stands, and those that it began with count down. */
export function withStatuses(fighter: Fighter, seat: number, act: () => void): void {
  const borne = fighter.statuses();
  for (const status of borne) {
    const { id, damage, element, heal } = fighter.rules.statuses[status]!;
    const name = statusName(fighter, status);
    if ((damage || heal) && fighter.stands)
      fighter.machine.observer?.step(
        'part',
        { kind: 'status', id, path: [] },
        seat,
        () => `${name} works on ${stepName(fighter)}`,
      );
    if (damage && fighter.stands) suffer(fighter, damage, element, seat, name);
    if (heal && fighter.stands)
      mend(
        fighter,
        new Sum(fighter, heal, () => message('combat.working.start', { source: name, amount: heal })),
        name,
      );
  }
  if (fighter.stands) act();
  for (const status of fighter.stands ? borne : []) {
    const variable = fighter.slots.statuses[status]!;
    if (fighter.get(variable) > 1) fighter.set(variable, fighter.get(variable) - 1);
    else endStatus(fighter, status);
  }
}
