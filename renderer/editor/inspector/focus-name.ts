import { session } from '../session/session.ts';
import { isShown } from '../window/panes.ts';
import { pathSelector } from './form/form.ts';

const NAME_FIELD = ['name', 'title'].map((key) => `${pathSelector([key])} :is(input, textarea)`).join();

/** For an entry that was just made: leaves the keyboard where its name can be typed. False with no form in view. */
export async function focusNewName(): Promise<boolean> {
  await session.world.caughtUp();
  await new Promise(requestAnimationFrame);
  const form = document.querySelector('[data-pane=inspector] fieldset');
  const field = form?.querySelector<HTMLInputElement>(NAME_FIELD) ?? form?.querySelector('input');
  if (!isShown('inspector') || !field) return false;
  field.focus();
  field.select();
  return true;
}
