import type { RuleCompiler } from '../engine/compiler/rule-compiler.ts';
import type { Machine } from '../engine/machine/machine.ts';
import type { Part } from '../engine/machine/part.ts';
import { message } from '../messages/message.ts';

import { combatLines } from './output/lines.ts';

import { combatReport } from './output/report.ts';
import { sheetText } from './output/sheet-text.ts';
import { combatView } from './output/view.ts';
import { populate } from './play/encounters.ts';
import { isEquipped, isUsedByEquipping, outfit, slotFor, tidyEquipment } from './play/equipment.ts';
import { closeAbandonedFights, engage, Fight, forgetFight, monsterInWords } from './play/fight.ts';
import { log, logTo } from './play/log.ts';
import { stepName } from './play/step-name.ts';
import { parseCombat } from './rules/commands.ts';
import { runFighterCommand } from './rules/fighter-command.ts';
import { compileRules } from './state/compile.ts';
import { PlayerFighter } from './state/fighter.ts';
import { combatOf } from './state/templates.ts';

const SHEET_WORDS = new Set(['stats', 'status', 'sheet', 'equipment', 'abilities']);

function arrived(machine: Machine, seat: number, from: number): void {
  const player = new PlayerFighter(machine, seat);
  const { room } = player;
  if (from !== room) {
    player.set(player.slots.cameFrom, from);
    forgetFight(player);
    closeAbandonedFights(machine);
  }
  const fight = Fight.in(machine, room);
  if (fight && from !== room && machine.events && fight.players.length > 1)
    logTo(
      machine,
      1 << seat,
      'fight',
      message('combat.log.joinFight', { monsters: fight.monsters.map(monsterInWords) }),
    );
  populate(machine, seat, room);
  engage(machine, room);
}

/** Death waits until the world has settled, so that a trigger can still heal the fallen or give them its own ending. */
function settled(machine: Machine): void {
  for (let seat = 0; seat < machine.layout.seats; seat++) {
    if (!machine.isPlaying(seat)) continue;
    const player = new PlayerFighter(machine, seat);
    tidyEquipment(player);
    if (player.stands) engage(machine, player.room);
    else {
      machine.observer?.step(
        'part',
        combatOf(machine).death.address,
        seat,
        () => `${stepName(player)} has no health left`,
      );
      log(player, 'death', (who) => message('combat.log.dies', who));
      machine.noteFinish(combatOf(machine).death, 1 << seat);
    }
  }
  closeAbandonedFights(machine);
}

export function compileCombat(compiler: RuleCompiler): Part<'combat'> {
  const rules = compileRules(compiler);
  return {
    name: 'combat',
    help: message('combat.help'),
    hasSounds: true,
    rules,
    finishes: [{ finish: rules.death, title: 'Death' }],
    begin(machine) {
      for (const seat of machine.players.keys()) outfit(new PlayerFighter(machine, seat));
    },
    answer: (machine, seat, words) =>
      words.length === 1 && SHEET_WORDS.has(words[0]!) ? sheetText(new PlayerFighter(machine, seat)) : undefined,
    parse: (machine, seat, words, nouns) => parseCombat(new PlayerFighter(machine, seat), words, nouns),
    command: (machine, seat, command, proceed, replaced) =>
      runFighterCommand(new PlayerFighter(machine, seat), command, proceed, replaced),
    arrived,
    settled,
    retell(machine, section) {
      if (section.outcome !== 'lost' || section.subjects.some((seat) => new PlayerFighter(machine, seat).stands))
        return;
      section.died = true;
      if (section.ending !== null) return;
      const players = section.subjects.map((seat) => machine.players[seat]!);
      section.title = machine.layout.language.word('combat.death.title');
      section.text = machine.layout.language.word('combat.death.text', { alone: machine.layout.seats === 1, players });
    },
    commandsFor(machine, seat, thing, noun) {
      if (!slotFor(machine, thing)) return [];
      return [`${isEquipped(new PlayerFighter(machine, seat), thing) ? 'unequip' : 'equip'} ${noun}`];
    },
    standsInFor: (machine, verb, thing) => verb === 'use' && isUsedByEquipping(machine, thing),
    view: combatView,
    linesOnOffer: (view, exits) => combatLines(view, exits).map((line) => ({ label: line, line })),
    report: combatReport,
  };
}
