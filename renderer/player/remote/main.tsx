import { word } from '../../../shared/messages/word.ts';
import '../page/no-eval.ts';
import { createRoot } from 'react-dom/client';
import { TableClient } from '../../../shared/table/client.ts';
import '../page/page.css';
import { LANGUAGES_ELEMENT } from '../../../shared/exchange/page-languages.ts';
import { languageOf } from '../../../shared/messages/language.ts';
import { dataIn, setDocumentLanguage } from '../page/document-language.ts';
import { followAddress, readAddress } from './address.ts';
import { App, DeadEnd } from './app.tsx';
import { keepPerson, recallPerson } from './person.ts';
import { keepConnected } from './socket.ts';

setDocumentLanguage(languageOf(dataIn(LANGUAGES_ELEMENT)));

const root = createRoot(document.getElementById('root')!);
const { key } = readAddress();
// Another link pasted over this one changes only the fragment, and is another visit.
addEventListener('hashchange', () => readAddress().key !== key && location.reload());

if (key) {
  const client = new TableClient(key, recallPerson(key));
  followAddress(client, key);
  keepPerson(client, key);
  keepConnected(client);
  root.render(<App client={client} />);
} else {
  root.render(<DeadEnd message={word('table.partialLink')} />);
}
