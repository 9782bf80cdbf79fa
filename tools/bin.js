#!/usr/bin/env node
import { cliFor } from './package/workbench.js';
import { install, isInstalled, requireNode, runTypeScript } from './scripts/bootstrap.js';

requireNode();
if (!isInstalled()) install();
await runTypeScript(cliFor(process.argv.slice(2)));
