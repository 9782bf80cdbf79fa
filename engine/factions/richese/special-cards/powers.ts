import { Invariants, type PartGroup } from '../../../kernel/index.ts';
import { distrans } from './distrans.ts';
import { specialCardEvents } from './events.ts';
import { juiceOfSapho } from './juice-of-sapho.ts';
import { nullentropyBox } from './nullentropy-box.ts';
import { ornithopter } from './ornithopter.ts';
import { Salvage, salvageFits } from './salvage.ts';
import { semutaDrug } from './semuta-drug.ts';

export const richeseSpecialCards: PartGroup = {
  parts: [
    specialCardEvents,
    ...distrans,
    ...juiceOfSapho,
    ...ornithopter,
    ...nullentropyBox,
    ...semutaDrug,
    Salvage,
    Invariants.add(salvageFits),
  ],
};
