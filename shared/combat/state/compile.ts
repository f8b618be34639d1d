import type { RuleCompiler } from '../../engine/compiler/rule-compiler.ts';
import { Names } from '../../engine/machine/names.ts';
import type { World } from '../../format/world/world.ts';
import type { Ability } from '../schemas/ability.ts';
import type { Encounter } from '../schemas/encounter.ts';
import type { Monster } from '../schemas/monster.ts';
import { COMBAT_DEFAULTS } from '../schemas/settings.ts';
import { MONSTER_DEFAULTS, STATS, type Stats } from '../schemas/stats.ts';
import { DEFAULT_DURATION, type Status } from '../schemas/status.ts';
import { CombatSlots, NONE } from './slots.ts';
import type {
  AbilityTemplate,
  CombatRules,
  CompiledTactic,
  EncounterTemplate,
  Lair,
  MonsterTemplate,
  StatusTemplate,
} from './templates.ts';

function compileMonster(c: RuleCompiler, monster: Monster): MonsterTemplate {
  c.enter('monster', monster.id);
  const abilities = (ids: string[]): number[] => ids.map((id) => c.layout.indexOf('ability', id));
  const tactics = c.each(
    'tactics',
    monster.tactics,
    (tactic): CompiledTactic => ({
      when: c.test(tactic, 'when'),
      act: tactic.use ? abilities(tactic.use) : (tactic.do ?? 'attack'),
      target: tactic.target,
    }),
  );
  const always = (act: CompiledTactic['act']): CompiledTactic => ({ when: () => true, act, target: undefined });
  return {
    id: monster.id,
    name: c.text(monster, 'name'),
    article: monster.article,
    names: new Names(monster),
    description: c.text(monster, 'description'),
    boss: monster.boss ?? false,
    stats: Object.fromEntries(STATS.map((stat) => [stat, monster[stat] ?? MONSTER_DEFAULTS[stat]])) as Stats,
    variation: monster.variation ?? 0,
    row: monster.row ?? 'front',
    ranged: monster.ranged ?? false,
    element: monster.element ?? 'physical',
    resist: monster.resist ?? {},
    tactics: [...tactics, always(abilities(monster.abilities ?? [])), always('attack')],
    drops: (monster.drops ?? []).map((id) => c.layout.indexOf('item', id)),
    loot: (monster.loot ?? []).map(({ item, weight = 1, max, min = Math.min(1, max ?? 1) }) => ({
      item: item === undefined ? NONE : c.layout.indexOf('item', item),
      weight,
      min,
      max: max ?? min,
    })),
    lootRolls: monster.lootRolls ?? 1,
    onDefeat: c.run(monster, 'onDefeat'),
  };
}

function compileAbility(c: RuleCompiler, ability: Ability): AbilityTemplate {
  c.enter('ability', ability.id);
  const { id, type = 'physical', power, mana = 0, cooldown = 0, status, statusChance = 100 } = ability;
  return {
    id,
    name: c.text(ability, 'name'),
    names: new Names(ability),
    description: c.text(ability, 'description'),
    type,
    power,
    element: ability.element ?? (type === 'magical' ? 'arcane' : undefined),
    target: ability.target ?? (type === 'healing' ? 'ally' : 'foe'),
    mana,
    cooldown,
    status: status === undefined ? NONE : c.layout.indexOf('status', status),
    statusChance,
    text: c.text(ability, 'text'),
    run: c.run(ability, 'effects'),
  };
}

function compileStatus(c: RuleCompiler, status: Status): StatusTemplate {
  c.enter('status', status.id);
  const { id, duration = DEFAULT_DURATION, damage = 0, element = 'poison', heal = 0, stun = false } = status;
  const changes = [...STATS.map((stat) => status[stat] ?? 0), ...Object.values(status.resist ?? {}), heal, -damage];
  return {
    id,
    name: c.text(status, 'name'),
    description: c.text(status, 'description'),
    duration,
    damage,
    element,
    heal,
    stun,
    modifiers: status,
    harmful: stun || changes.reduce((sum, change) => sum + change) < 0,
  };
}

function compileEncounter(c: RuleCompiler, encounter: Encounter): EncounterTemplate {
  c.enter('encounter', encounter.id);
  const { id, monsters = [], extras = [], maxExtras, minExtras = Math.min(1, maxExtras ?? 1) } = encounter;
  const indexOf = (monster: string): number => c.layout.indexOf('monster', monster);
  return {
    id,
    text: c.text(encounter, 'text'),
    members: monsters.flatMap(({ monster, count = 1, row }) =>
      Array.from({ length: count }, () => ({ monster: indexOf(monster), row })),
    ),
    extras: extras.map(({ monster, weight = 1, row }) => ({ monster: indexOf(monster), weight, row })),
    minExtras,
    maxExtras: maxExtras ?? minExtras,
    scales: encounter.scales ?? true,
    run: c.run(encounter, 'effects'),
  };
}

/** Each room's steps from the start, through any exit, shut or not. */
export function depthsOf({ game, rooms }: World): number[] {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const depths = new Map([[game.startRoom ?? rooms[0]!.id, 0]]);
  let deepest = 0;
  for (const [id, depth] of depths) {
    deepest = depth;
    for (const { to } of Object.values(byId.get(id)!.exits ?? {}).flat())
      if (to !== undefined && !depths.has(to)) depths.set(to, depth + 1);
  }
  return rooms.map(({ id }) => depths.get(id) ?? deepest);
}

function compileLairs(c: RuleCompiler): Lair[] {
  const { game, rooms } = c.world;
  const depths = depthsOf(c.world);
  const indexOf = (encounter: string): number => c.layout.indexOf('encounter', encounter);
  return rooms.map((room, i) => {
    c.enter('room', room.id);
    const depth = depths[i]!;
    const isSafe = room.encounters || room.wayOut || room.id === (game.startRoom ?? rooms[0]!.id);
    return {
      depth,
      encounters: c.each('encounters', room.encounters, (line) => ({
        encounter: indexOf(line.encounter),
        chance: line.chance ?? 100,
        when: c.test(line, 'when'),
      })),
      wanderers: (isSafe ? [] : (game.combat?.wandering?.table ?? []))
        .filter(({ minDepth = 0, maxDepth = Infinity }) => depth >= minDepth && depth <= maxDepth)
        .map(({ encounter, weight = 1 }) => ({ encounter: indexOf(encounter), weight })),
    };
  });
}

export function compileRules(c: RuleCompiler): CombatRules {
  const { world, layout } = c;
  const slots = layout.extension(CombatSlots);
  const { hitChance, spread, fleeChance, wandering, scaling = {} } = world.game.combat ?? {};
  const {
    statsPerDepth = 0,
    statsPerProgress = 0,
    depthPerMonster = Infinity,
    progressPerMonster = Infinity,
  } = scaling;
  const progress = scaling.progress === undefined ? slots.victories : layout.counter(scaling.progress);
  c.enter('game', 'game');
  const death = c.at('death', () => c.finish('lost', { ending: world.game.death?.ending, endScope: 'players' }));
  return {
    slots,
    hitChance: hitChance ?? COMBAT_DEFAULTS.hitChance,
    spread: spread ?? COMBAT_DEFAULTS.spread,
    fleeChance: fleeChance ?? COMBAT_DEFAULTS.fleeChance,
    wanderingChance: wandering?.chance ?? COMBAT_DEFAULTS.wanderingChance,
    scaling: { statsPerDepth, statsPerProgress, depthPerMonster, progressPerMonster },
    progress: (machine, seat) => Math.max(0, machine.get(progress, seat)),
    monsters: world.monsters.map((monster) => compileMonster(c, monster)),
    abilities: world.abilities.map((ability) => compileAbility(c, ability)),
    statuses: world.statuses.map((status) => compileStatus(c, status)),
    encounters: world.encounters.map((encounter) => compileEncounter(c, encounter)),
    gear: world.items.map(
      ({ gear }) => gear && { ...gear, abilities: (gear.abilities ?? []).map((id) => layout.indexOf('ability', id)) },
    ),
    lairs: compileLairs(c),
    death,
  };
}
