import type { ComponentProps, ReactElement } from 'react';
import { classes } from './classes.ts';
import styles from './controls.module.css';
import { drawIcon, type Icon } from './icon.tsx';
import { Tooltip } from './tooltip.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'default' | 'primary' | 'danger' | 'ghost';
  size?: 'normal' | 'small';
  icon?: Icon;
}

export function Button({
  variant = 'default',
  size = 'normal',
  icon,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes(styles.button, className)}
      data-variant={variant}
      data-size={size}
      {...rest}
    >
      {drawIcon(icon)}
      {children}
    </button>
  );
}

export interface IconButtonProps extends ButtonProps {
  /** Its name for screen readers, and its tooltip. */
  label: string;
  /** Shown in the tooltip as given. */
  shortcut?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function IconButton({ label, shortcut, pressed, className, ...rest }: IconButtonProps): ReactElement {
  return (
    <Tooltip tip={label} shortcut={shortcut}>
      <Button
        variant="ghost"
        aria-label={label}
        aria-pressed={pressed}
        className={classes(styles.square, className)}
        {...rest}
      />
    </Tooltip>
  );
}
