export const MANY_COPIES = 99;

export interface Copied {
  type?: string;
  gear?: { type?: string };
  copies?: number;
  wearable?: boolean;
}

export function hasStateOfItsOwn({ type, wearable }: Copied): boolean {
  return type === 'switchable' || type === 'container' || wearable === true;
}

/** How many of an item can be in play at once. */
export function copyCount(item: Copied): number {
  if (hasStateOfItsOwn(item)) return 1;
  return item.copies ?? (item.gear && item.gear.type !== 'quest' ? MANY_COPIES : 1);
}
