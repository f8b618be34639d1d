import { installForTools } from '../../shared/parts.ts';

installForTools();
