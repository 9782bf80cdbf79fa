import { readFileSync } from 'node:fs';
import type { SitePlan } from '../../../tools/foreign-site/plan.ts';

const file = process.env.DUNE_AUDIT_PLAN;
if (!file) throw new Error('A foreign site is built by "dune-audit build", which sets DUNE_AUDIT_PLAN.');

export const PLAN = JSON.parse(readFileSync(file, 'utf8')) as SitePlan;
