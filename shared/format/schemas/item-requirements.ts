import type { Rule } from '../fields.ts';
import { type Fault, quoted } from '../problems.ts';

export function needsContainer(item: Rule): Fault | undefined {
  if (item.type === 'container') return undefined;
  return {
    code: 'not-a-container',
    message: `${quoted(String(item.id))} is not a container. Give it "type: container".`,
  };
}

export function needsLooseItem(item: Rule): Fault | undefined {
  if (item.type !== 'container') return undefined;
  const message = `${quoted(String(item.id))} is a container, and a container is never held and never inside another.`;
  return { code: 'container-moved', message };
}

export function needsSwitchable(item: Rule): Fault | undefined {
  if (item.type === 'switchable') return undefined;
  return { code: 'not-switchable', message: `${quoted(String(item.id))} is never on. Give it "type: switchable".` };
}
