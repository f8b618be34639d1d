import { CELLAR, IN_FRENCH } from '../support/translations.ts';
import { expect, test } from './support/app.ts';
import { play, playtestPane, transcript } from './support/playtest.ts';
import { button } from './support/shell.ts';

test.use({ sharesProcess: true });

test('the playtest goes on in another language and back, and follows an edit of the translation', async ({
  launch,
}) => {
  const app = await launch({ files: { ...CELLAR, ...IN_FRENCH } });
  const { page } = app;
  const choose = async (language: string) => {
    await button(playtestPane(page), 'Language').click();
    await page.getByRole('menuitemcheckbox', { name: language }).click();
  };
  await play(page, 'take the key');
  await choose('French');
  await expect(transcript(page)).toContainText(/Il y fait froid\..*Vous voyez.*prendre la clé/s);
  await play(page, 'lâche la clé');
  await expect(playtestPane(page)).toContainText('Turn 2');
  app.write('locales/fr.po', IN_FRENCH['locales/fr.po'].replace('Il y fait froid.', 'Il y gèle.'));
  await expect(transcript(page)).toContainText('Il y gèle.');
  await choose('English');
  await expect(transcript(page)).toContainText(/It is cold\..*You see.*Dropped: the key\./s);
});
