import type { Part } from '../../../kernel/index.ts';

export const ixRevivalFace: Part[] = [];
