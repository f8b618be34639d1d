import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../shared/common/plain-data.ts';
import { formFaults, plainAddress } from '../../shared/narrator/endpoint.ts';
import {
  type Endpoint,
  endpointSchema,
  type NarratorForm,
  type NarratorStatus,
} from '../../shared/protocol/narrator.ts';
import { causeOf, isMissing, Refusal } from '../failures.ts';
import { writeAtomically } from '../files/atomic-write.ts';

/** The system's store of secrets. */
export interface Keyring {
  canEncrypt(): boolean;
  encrypt(text: string): Buffer;
  decrypt(bytes: Buffer): string;
}

export interface Connection extends Endpoint {
  key: string | null;
}

const VERSION = 1;

const fileSchema = endpointSchema.extend({
  version: z.literal(VERSION),
  /** A null `encrypted`: there is a key, but it could not be kept. */
  key: z.object({ encrypted: z.string().nullable() }).nullable(),
});
type Stored = z.infer<typeof fileSchema>;

/** The address is encrypted with the key, so that not even an edit to the file sends the key elsewhere. */
const secretSchema = z.object({ address: z.string(), key: z.string() });
type Secret = z.infer<typeof secretSchema>;

function endpointOf({ address, model, timeoutSeconds }: Endpoint): Endpoint {
  return { address: plainAddress(address)!, model: model.trim(), timeoutSeconds };
}

/** The narrator's settings, in the user's data folder. With no file there is no narrator. */
export class NarratorSettings {
  private readonly path: string;
  private thisRun: Secret | null = null;

  constructor(
    dataFolder: string,
    private readonly keyring: Keyring,
  ) {
    this.path = join(dataFolder, 'narrator.json');
  }

  async status(): Promise<NarratorStatus> {
    const canEncrypt = this.keyring.canEncrypt();
    try {
      const stored = await this.read();
      const kept = stored?.key?.encrypted ? 'encrypted' : 'thisRun';
      const key = !stored?.key ? 'none' : this.keyIn(stored) === null ? 'lost' : kept;
      return { endpoint: stored && endpointOf(stored), key, canEncrypt, fault: null };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { endpoint: null, key: 'none', canEncrypt, fault: error.message };
    }
  }

  /** Null if no narrator is set up. */
  async connection(): Promise<Connection | null> {
    const stored = await this.read();
    if (!stored) return null;
    const key = this.keyIn(stored);
    if (stored.key && key === null) {
      const why = stored.key.encrypted ? "can't be decrypted" : 'was kept for one run only';
      throw new Refusal(`The narrator's key ${why}. Enter it again in Settings.`);
    }
    return { ...endpointOf(stored), key };
  }

  /** What a form stands for. The kept key goes with it only to the address that it was given for. */
  async connectionFor(form: NarratorForm): Promise<Connection> {
    const [fault] = Object.values(formFaults(form));
    if (fault) throw new Refusal(fault);
    const endpoint = endpointOf(form);
    if (form.key !== null) return { ...endpoint, key: form.key.trim() || null };
    const stored = await this.read().catch(() => null);
    return { ...endpoint, key: stored?.address === endpoint.address ? this.keyIn(stored) : null };
  }

  async save(form: NarratorForm): Promise<void> {
    const { key, ...endpoint } = await this.connectionFor(form);
    const secret = key === null ? null : { address: endpoint.address, key };
    const encrypted = secret && this.encrypted(secret);
    const stored: Stored = { version: VERSION, ...endpoint, key: secret && { encrypted } };
    try {
      await mkdir(dirname(this.path), { recursive: true });
      await writeAtomically(this.path, `${JSON.stringify(stored, null, 2)}\n`, 0o600);
    } catch (error) {
      throw new Refusal(`Can't write ${this.path}: ${causeOf(error)}.`);
    }
    this.thisRun = encrypted ? null : secret;
  }

  async remove(): Promise<void> {
    await rm(this.path, { force: true }).catch((error) => {
      throw new Refusal(`Can't remove ${this.path}: ${causeOf(error)}.`);
    });
    this.thisRun = null;
  }

  private async read(): Promise<Stored | null> {
    const text = await readFile(this.path, 'utf8').catch((error) => {
      if (isMissing(error)) return null;
      throw new Refusal(`Can't read ${this.path}: ${causeOf(error, 'reading')}.`);
    });
    if (text === null) return null;
    const json = parseJson(text.trim());
    if (z.object({ version: z.number().gt(VERSION) }).safeParse(json).success)
      throw new Refusal(`The narrator's settings in ${this.path} are from a newer Worldwright.`);
    const stored = fileSchema.safeParse(json).data;
    if (!stored || Object.keys(formFaults({ ...stored, key: null })).length > 0)
      throw new Refusal(`The narrator's settings in ${this.path} are damaged.`);
    return { ...stored, ...endpointOf(stored) };
  }

  private encrypted(secret: Secret): string | null {
    try {
      return this.keyring.canEncrypt() ? this.keyring.encrypt(JSON.stringify(secret)).toString('base64') : null;
    } catch {
      // A keyring that is locked is as good as none.
      return null;
    }
  }

  private keyIn({ address, key }: Stored): string | null {
    if (!key) return null;
    try {
      const secret = key.encrypted
        ? secretSchema.parse(JSON.parse(this.keyring.decrypt(Buffer.from(key.encrypted, 'base64'))))
        : this.thisRun;
      return secret?.address === address ? secret.key : null;
    } catch {
      return null;
    }
  }
}
