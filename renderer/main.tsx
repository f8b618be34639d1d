import { createRoot } from 'react-dom/client';
import { connectHost } from './host/connect-host.ts';

const world = await connectHost().readWorld(null);

createRoot(document.getElementById('root')!).render(
  <ul>
    {world?.files.map(({ path }) => (
      <li key={path}>{path}</li>
    ))}
  </ul>,
);
