import { saysOpenable } from '../doors.ts';
import type { Rule, WorldFacts } from '../fields.ts';
import { type Fault, quoted } from '../problems.ts';

export function needsContainer(item: Rule): Fault | undefined {
  if (item.type === 'container') return undefined;
  return {
    code: 'not-a-container',
    message: `${quoted(String(item.id))} is not a container. Give it "type: container".`,
  };
}

export function needsLooseItem(item: Rule, _owner: Rule, { format, isDoor }: WorldFacts): Fault | undefined {
  const [code, id] = ['container-moved' as const, quoted(String(item.id))];
  if (format > 1 && isDoor(String(item.id))) return { code, message: `${id} is a door, and stays on its exits.` };
  if (item.type !== 'container' || (format > 1 && item.portable && !item.scenery)) return undefined;
  return format > 1
    ? { code, message: `${id} is a container that stays put. Give it "portable: true".` }
    : {
        code,
        message: `${id} is a container, and in format 1 a container is never held and never inside another.`,
        upgrade: item.portable === true,
      };
}

export function needsOpenable(item: Rule, _owner: Rule, { isDoor }: WorldFacts): Fault | undefined {
  if (saysOpenable(item) || isDoor(String(item.id))) return undefined;
  const advice = item.type === 'container' ? 'Give it "openable: true".' : 'Only a container or a door does.';
  return { code: 'not-openable', message: `${quoted(String(item.id))} never opens or closes. ${advice}` };
}

export function needsLidOrInside(item: Rule, owner: Rule, world: WorldFacts): Fault | undefined {
  return item.type === 'container' ? undefined : needsOpenable(item, owner, world);
}

export function needsDoor(item: Rule): Fault | undefined {
  const clash =
    item.type === 'container'
      ? 'is a container'
      : item.portable
        ? 'is portable'
        : item.wearable
          ? 'is wearable'
          : item.foundIn && 'has "foundIn"';
  return clash
    ? { code: 'conflicting-keys', message: `${quoted(String(item.id))} ${clash}, so it can't be a door.` }
    : undefined;
}

export function needsWearable(item: Rule): Fault | undefined {
  if (item.wearable) return undefined;
  return { code: 'not-wearable', message: `${quoted(String(item.id))} is never worn. Give it "wearable: true".` };
}

export function needsSwitchable(item: Rule): Fault | undefined {
  if (item.type === 'switchable') return undefined;
  return { code: 'not-switchable', message: `${quoted(String(item.id))} is never on. Give it "type: switchable".` };
}
