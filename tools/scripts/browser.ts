import { ensureChromium } from '../chromium.ts';
import { stop } from './steps.ts';

console.log(
  ensureChromium() ?? stop('Chromium was not found and could not be installed: install it, or set CHROMIUM_PATH.'),
);
