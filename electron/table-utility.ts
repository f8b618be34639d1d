import { createTableService } from '../host/hosting/table-service.ts';
import { installForTools } from '../shared/parts.ts';

installForTools();

const receive = createTableService(
  (message) => process.parentPort.postMessage(message),
  () => process.exit(),
);
process.parentPort.on('message', ({ data }) => receive(data));
