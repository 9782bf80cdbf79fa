import { defineConfig } from 'vitest/config';
import { evidenceConfig } from '../tools/evidence/config.ts';
import { PACKAGE_ROOT, cachePath } from '../tools/files.ts';

export default defineConfig({ cacheDir: cachePath(PACKAGE_ROOT, 'vite'), test: evidenceConfig(PACKAGE_ROOT) });
