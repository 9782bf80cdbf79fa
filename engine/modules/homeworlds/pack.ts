import type { Pack } from '../../kernel/index.ts';
import { worldBattles } from './battles.ts';
import { deployment } from './deployment.ts';
import { caladan } from './faces/caladan.ts';
import { ecazWorld } from './faces/ecaz-world.ts';
import { giediPrime } from './faces/giedi-prime.ts';
import { grumman } from './faces/grumman.ts';
import { junction } from './faces/junction.ts';
import { kaitain } from './faces/kaitain.ts';
import { salusa } from './faces/salusa.ts';
import { southernHemisphere } from './faces/southern-hemisphere.ts';
import { wallach } from './faces/wallach.ts';
import { occupation } from './occupation.ts';
import { homeReserves } from './reserves.ts';
import { worldShipping } from './shipping.ts';

export const homeworldsPack: Pack = {
  id: 'homeworlds',
  name: 'Homeworlds',
  kind: 'module',
  parts: [
    ...homeReserves,
    ...worldShipping,
    ...worldBattles,
    ...occupation,
    ...deployment,
    ...caladan,
    ...giediPrime,
    ...southernHemisphere,
    ...junction,
    ...wallach,
    ...kaitain,
    ...ecazWorld,
    ...grumman,
  ],
  advanced: salusa,
};
