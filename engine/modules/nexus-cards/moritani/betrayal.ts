import { secret, type TerritoryId } from '../../../board/index.ts';
import { MORITANI } from '../../../factions/moritani/sheet.ts';
import { isTerrorSpringing } from '../../../factions/moritani/terror/entry.ts';
import { isTerrorBeingPlaced } from '../../../factions/moritani/terror/placement.ts';
import { liftTerror, stackSize, terrorSigns } from '../../../factions/moritani/terror/stock.ts';
import {
  amount,
  choice,
  defineRuling,
  dice,
  illegal,
  type Form,
  type Game,
  type Part,
  type Refusal,
  type Ruling,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { moritaniCardEvents } from './events.ts';

const CLAIM = 'nexus-moritani.betrayal';

const fromStack: Ruling<'random' | 'chosen'> = defineRuling({
  id: 'nexus-moritani-stack',
  claim: 'q.nexus-moritani-stack',
  question: "Which token of a stack does the Moritani Nexus card's Betrayal return?",
  readings: { random: 'One at random.', chosen: 'The face-down one that the holder points to.' },
  default: () => 'random',
});

interface Disarming {
  at: TerritoryId;
  /** Counted from the bottom of the stack; null to leave it to chance. */
  place: number | null;
}

function mined({ table }: Scene): TerritoryId[] {
  return Object.keys(terrorSigns.get(table).stacks);
}

/** @rule nexus-moritani.betrayal-timing */
function isTerrorInHand(game: Game): boolean {
  return isTerrorSpringing(game) || isTerrorBeingPlaced(game);
}

/** @rule nexus-moritani.betrayal-timing */
function refusal(scene: Scene, inHand: boolean): Refusal | undefined {
  if (inHand) return illegal('nexus-moritani.betrayal-timing', 'Moritani have first to finish with their Terror.');
  return mined(scene).length > 0 ? undefined : illegal(CLAIM, 'No Terror token is on the board.');
}

const disarmForm: Form<boolean, Disarming> = {
  type: 'nexus-moritani-betrayal',
  label: 'Betrayal: return a Terror token',
  claim: CLAIM,
  barred: refusal,
  /** @rule q.nexus-moritani-stack */
  *fields(sight) {
    const at = yield* choice({ name: 'at', label: 'From', claim: CLAIM, of: 'territory', values: mined(sight) });
    if (fromStack.in(sight) === 'random') return { at, place: null };
    const max = stackSize(sight, at);
    return { at, place: yield* amount({ name: 'token', label: 'Token, from the bottom', claim: CLAIM, min: 1, max }) };
  },
};

/**
 * @rule nexus-moritani.betrayal
 * @rule q.nexus-moritani-stack
 */
function disarm(game: Game, seat: Seat, { at, place }: Disarming): void {
  const face = liftTerror(game, at, place === null ? dice(game.random)(stackSize(game, at)) : place - 1);
  game.tell(seat, moritaniCardEvents.terrorReturned({ at }));
  game.tellOnly([MORITANI], MORITANI, moritaniCardEvents.terrorRegained({ token: face }), [secret.random]);
}

export const disarming: Part[] = [
  fromStack,
  defineNexusOffer({
    card: MORITANI,
    panel: 'betrayal',
    form: disarmForm,
    timing: 'any-time',
    params: isTerrorInHand,
    run: disarm,
  }),
];
