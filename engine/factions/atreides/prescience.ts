import {
  attempt,
  defineOption,
  definePower,
  denyPower,
  type FrameDef,
  type Part,
  type Power,
} from '../../kernel/index.ts';
import { Battle, BeforePlans, opponentFacing, targetingSchema, type Targeting } from '../../phases/index.ts';
import { Disclose, disclosures, probeSchema, questionField, type Asked, type Probe } from './disclosure.ts';
import { atreidesEvents } from './events.ts';
import { ATREIDES } from './sheet.ts';

const foresee: Power<Probe> = definePower({
  id: 'atreides.prescience',
  schema: probeSchema,
  resolve: (game, { data }) => game.push(Disclose, data),
  /** @rule karama.atreides-prescience */
  deny: (game, use) => denyPower(game, use, atreidesEvents.prescienceDenied()),
});

const Ask: FrameDef<Targeting> = defineOption({
  kind: 'prescience',
  schema: targetingSchema,
  title: ({ rules }, { target }) => `Atreides may ask for one element of the plan of ${rules.name(target)}.`,
  form: {
    type: 'prescience',
    label: 'Use prescience',
    claim: 'atreides.prescience',
    fields: (sight, asked: Asked) => questionField(sight, asked, 'atreides.prescience'),
  },
  params: (game, { target }) => ({ seat: target, territory: game.within(Battle).territory }),
  run: (game, { target }, element) =>
    attempt(game, foresee.use(ATREIDES, `foresee the ${element} of ${game.name(target)}`, { seat: target, element })),
});

/**
 * @rule atreides.ally
 * @rule bg.voice-first
 */
const offerQuestion: Part = BeforePlans.on((game, battle) => {
  const target = opponentFacing(game, battle, ATREIDES);
  if (target) game.push(Ask, { seat: ATREIDES, target });
}, 'disclosure');

export const prescience: Part[] = [...disclosures, Ask, foresee, offerQuestion];
