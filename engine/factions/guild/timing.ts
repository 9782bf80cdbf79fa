import * as z from 'zod';
import { FrequentOffers, without } from '../../board/index.ts';
import {
  attempt,
  choice,
  defineEffect,
  defineOption,
  definePower,
  denyPower,
  isDenied,
  seatedSchema,
  shown,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Seated,
} from '../../kernel/index.ts';
import { BeforeMover, ShipmentPhase } from '../../phases/index.ts';
import { guildEvents } from './events.ts';
import { GUILD } from './sheet.ts';

/** Set once the Guild has left its place this turn; going in later needs no second window. */
const Unbound: EffectDef = defineEffect('guild-unbound', 'phase');

type Timing = 'now' | 'later';

/** @rule guild.timing */
function requeue(game: Game, timing: Timing): void {
  const movement = game.within(ShipmentPhase);
  const others = without(movement.queue, [GUILD]);
  movement.queue = timing === 'now' ? [GUILD, ...others] : [...others, GUILD];
  Unbound.set(game, null);
  game.tell(GUILD, timing === 'now' ? guildEvents.wentOutOfOrder() : guildEvents.turnPutOff());
}

const leavePlace: Power<Timing> = definePower({
  id: 'guild.timing',
  schema: z.enum(['now', 'later']),
  resolve: (game, { data }) => requeue(game, data),
  /** @rule karama.guild-timing */
  deny: (game, use) => denyPower(game, use, guildEvents.timingDenied(), 'phase'),
});

export const timingForm: Form<Timing, Timing> = {
  type: 'guild-timing',
  label: 'Leave storm order',
  claim: 'guild.timing',
  fields: (_sight, timing) =>
    choice({
      name: 'when',
      label: 'Ship and move',
      claim: 'guild.timing',
      values: [timing],
      outside: 'That is what passing does.',
    }),
};

const ChooseTiming: FrameDef<Seated> = defineOption({
  kind: 'guild-timing',
  schema: seatedSchema,
  title: () => 'The Guild may take its turn out of order, or pass to leave the order as it is.',
  form: timingForm,
  params: (game) => (game.within(ShipmentPhase).queue[0] === GUILD ? 'later' : 'now'),
  run(game, { seat }, timing) {
    if (Unbound.has(game)) requeue(game, timing);
    else attempt(game, leavePlace.use(seat, timing === 'now' ? 'take its turn now' : 'put off its turn', timing));
  },
});

/**
 * @rule guild.timing
 * @rule karama.guild-timing
 */
const offerTiming: Part = BeforeMover.on((game, { queue }) => {
  if (queue.length > 1 && queue.includes(GUILD) && !isDenied(game, leavePlace))
    game.push(ChooseTiming, { seat: GUILD });
});

const firstOrLast: Part = FrequentOffers.add({
  kind: ChooseTiming.kind,
  seat: GUILD,
  terms: 'The Guild is asked whether to go first and whether to go last, and gives up the places between.',
  isSpared(view) {
    const queue = shown(view, ShipmentPhase)?.queue ?? [];
    return queue[0] !== GUILD && queue.length < view.ruleset.factions.length;
  },
});

export const guildTiming: Part[] = [Unbound, leavePlace, ChooseTiming, offerTiming, firstOrLast];
