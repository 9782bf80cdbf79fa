import * as z from 'zod';
import {
  Attempt,
  BeforePowerResolves,
  type Form,
  type Game,
  type Part,
  type Seat,
  type Use,
} from '../../../kernel/index.ts';
import type { NexusCard } from './cards.ts';
import { defineNexusWindow } from './window.ts';

interface CancelSpec {
  card: NexusCard;
  form: Pick<Form, 'type' | 'label' | 'claim'>;
  /** The ids of the powers that it can stop. */
  powers: readonly string[];
  /** What else the card does. The power's own denial follows it. */
  run?(game: Game, use: Use, seat: Seat): void;
}

/** A Betrayal that cancels a declared power, once Karama has let it stand. */
export function defineNexusCancel({ card, form, powers, run }: CancelSpec): Part {
  const window = defineNexusWindow({
    card,
    panel: 'betrayal',
    kind: form.type,
    schema: z.strictObject({ power: z.string(), intent: z.string() }),
    title: ({ rules }, { intent }) => `${rules.name(card)} would ${intent}. A Nexus card may stop that.`,
    form,
    run(game, { power }, seat) {
      const use = game.within(Attempt).uses.find((each) => each.power === power) as Use;
      use.cancelled = true;
      use.cancelledBy = form.claim;
      run?.(game, use, seat);
    },
  });
  /**
   * @rule nexus-atreides.betrayal
   * @rule nexus-bg.betrayal
   * @rule nexus-emperor.betrayal-battle
   * @rule nexus-ixian.betrayal
   * @rule nexus-ixian.betrayal.occupier
   */
  const react = BeforePowerResolves.on((game, use) => {
    if (use.owner === card && powers.includes(use.power)) window.open(game, { power: use.power, intent: use.intent });
  });
  return { entries: [...window.entries, ...react.entries] };
}
