import * as z from 'zod';
import { playSpecial, secret, type CardId } from '../../board/index.ts';
import {
  after,
  defineEffect,
  defineFrame,
  defineOffer,
  defineOption,
  done,
  seatedSchema,
  type EffectDef,
  type FrameDef,
  type Game,
  type Next,
  type Offer,
  type Part,
  type Scene,
  type Seat,
  type Seated,
  type Sight,
} from '../../kernel/index.ts';
import { baseCardEvents } from '../events.ts';
import { KARAMA } from './card.ts';
import { Declaration, KaramaBar, mayBeChallenged } from './declaration.ts';
import { playableAs } from './equivalents.ts';

export const SpecialUsed: EffectDef = defineEffect('special-karama-used', 'game');

/**
 * Whether a faction still has its special power, which is public, unlike whether it holds the card.
 * @rule faction.special-karama
 * @rule auto.hand-independent
 */
export function specialUnused(scene: Scene, seat: Seat): boolean {
  return !SpecialUsed.has(scene, seat);
}

/** The card that a special power would spend: a real Karama before any equivalent. */
export function specialCardOf(sight: Sight): CardId {
  return playableAs(sight, KARAMA)[0] ?? KARAMA;
}

export function specialReady(game: Game, seat: Seat): boolean {
  return specialUnused(game, seat) && playableAs(game.sight(seat), KARAMA).length > 0 && !KaramaBar.check(game, seat);
}

/**
 * No window opens, so nothing can cancel it.
 * @rule faction.special-karama
 * @rule karama.immune
 */
export function spendSpecial(game: Game, seat: Seat, claim: string): void {
  const card = specialCardOf(game.sight(seat));
  playSpecial(game, seat, card, claim);
  // A real Karama would have gone first, so this tells the table that there was none.
  if (card !== KARAMA) game.tell(seat, baseCardEvents.usedAsKarama(undefined, claim), [secret.hand(seat)]);
  SpecialUsed.set(game, seat);
}

interface Declared<Data> {
  data: Data;
  answer?: unknown;
}

/**
 * Makes a special power wait until its Karama has gone unchallenged. A challenge opens a window in which its answer
 * may go stale, so after one that fails its player chooses afresh.
 * @rule choam.worthless.kull-wahad.scope
 */
function declaredFirst<Data extends Seated, Answer>(
  type: string,
  schema: z.ZodType<Data>,
  run: (game: Game, data: Data, answer: Answer) => void,
  askAgain?: (game: Game, data: Data) => void,
): Part & { run: typeof run } {
  const frame: FrameDef<Declared<Data>> = defineFrame({
    kind: `${type}-declared`,
    schema: z.strictObject({ data: schema, answer: z.unknown().optional() }),
    steps: {
      declare(game: Game, { data }: Declared<Data>): Next<'play'> {
        game.call(Declaration, { seat: data.seat, card: specialCardOf(game.sight(data.seat)), challenged: false });
        return 'play';
      },
      play: after(Declaration, (game, { data, answer }: Declared<Data>, unchallenged) => {
        if (unchallenged) run(game, data, answer as Answer);
        else if (!KaramaBar.check(game, data.seat)) {
          game.tell(data.seat, baseCardEvents.mayDeclareAgain());
          askAgain?.(game, data);
        }
        return done();
      }),
    },
  });
  return {
    entries: frame.entries,
    run(game, data, answer) {
      if (mayBeChallenged(game)) game.push(frame, answer === undefined ? { data } : { data, answer });
      else run(game, data, answer);
    },
  };
}

/** The offer of a faction's special power. Its `run` calls `spendSpecial`, and may be called from a frame of its own. */
export function defineSpecialKarama<Params, Answer>(offer: Offer<Params, Answer>): Part {
  const declared = declaredFirst(offer.form.type, seatedSchema, (game, { seat }, answer: Answer) =>
    offer.run(game, seat, answer),
  );
  const { entries } = defineOffer({ ...offer, run: (game, seat, answer) => declared.run(game, { seat }, answer) });
  return { entries: [...entries, ...declared.entries] };
}

/** As `defineSpecialKarama`, for a special power that has a window of its own. */
export function defineSpecialOption<Data extends Seated, Params, Answer>(
  spec: Parameters<typeof defineOption<Data, Params, Answer>>[0],
): FrameDef<Data> {
  const declared = declaredFirst(spec.form.type, spec.schema, spec.run, (game, data) => game.push(chance, data));
  const chance: FrameDef<Data> = defineOption({ ...spec, run: declared.run });
  return { ...chance, entries: [...chance.entries, ...declared.entries] };
}
