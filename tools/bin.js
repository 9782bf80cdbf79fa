#!/usr/bin/env node
import { install, isInstalled, requireNode, runTypeScript } from './scripts/bootstrap.js';

requireNode();
if (!isInstalled()) install();
await runTypeScript(new URL('cli.ts', import.meta.url));
