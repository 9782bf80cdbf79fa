import { freeReturnFields, freeReturnRefusal, returnFree } from '../../board/index.ts';
import { defineSpecialKarama, specialReady, spendSpecial } from '../../cards/karama/special.ts';
import { openIf, type Part } from '../../kernel/index.ts';
import { RevivalPhase } from '../../phases/index.ts';
import { EMPEROR } from './sheet.ts';

const CLAIM = 'emperor.special-karama';

/**
 * @rule emperor.special-karama
 * @rule emperor.special-karama.phase
 * @rule emperor.special-karama.extra
 */
const karamaRevival: Part = defineSpecialKarama({
  form: {
    type: 'karama-revive',
    label: 'Karama: revive for nothing',
    claim: CLAIM,
    barred: (sight) => freeReturnRefusal(sight, CLAIM),
    fields: (sight) => freeReturnFields(sight, 3, CLAIM),
  },
  timing: 'timely',
  seat: EMPEROR,
  during: [RevivalPhase],
  params: (game, seat) => openIf(specialReady(game, seat)),
  run(game, seat, chosen) {
    spendSpecial(game, seat, CLAIM);
    returnFree(game, seat, chosen, CLAIM);
  },
});

export const imperialRevival: Part[] = [karamaRevival];
