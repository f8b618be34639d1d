import { promptText } from '../../shared/cards/output/table-text.ts';
import type { HostPart } from '../host-part.ts';

export const cards: HostPart = { beforePrompt: (scene) => promptText(scene.cards!, scene.phrases) };
