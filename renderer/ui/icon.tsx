import { type ComponentType, isValidElement, type ReactElement, type ReactNode } from 'react';

/** A lucide icon, or an element such as `<KindIcon kind="room" />`. */
export type Icon = ComponentType<{ size?: number }> | ReactElement;

export function drawIcon(icon: Icon | undefined, size = 14): ReactNode {
  if (!icon || isValidElement(icon)) return icon;
  const Drawing = icon as ComponentType<{ size?: number }>;
  return <Drawing size={size} />;
}
