import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Kbd } from '../../ui/pane-parts.tsx';
import styles from './commands.module.css';
import { allCommands, type Command, keysOf } from './commands.ts';
import { keysLabel } from './keys.ts';
import { byMenu } from './menus.ts';

function headingOf({ menu, pane }: Command): string {
  if (!pane) return menu ?? 'Other';
  return `In the ${pane === 'source' ? 'YAML' : pane}`;
}

export function showShortcuts(): Promise<void> {
  const groups = byMenu(
    allCommands().filter(({ keys }) => keys),
    headingOf,
  );
  return showDialog((close) => (
    <Dialog
      title="Keyboard shortcuts"
      width={920}
      onClose={close}
      actions={
        <Button data-autofocus onClick={() => close()}>
          Close
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, and holds nothing else to focus. */}
      <div className={styles.help} tabIndex={0}>
        {groups.map(([heading, commands]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {commands.map((command) => (
                <div key={command.id}>
                  <dt>{command.label.replace(/:.*|…$/, '')}</dt>
                  <dd>
                    {keysOf(command).map((keys) => (
                      <Kbd key={keys}>{keysLabel(keys)}</Kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  ));
}
