import * as z from 'zod';
import { AllianceOffer, allianceRefusal, allyOf, formAlliance, isDead } from '../../../board/index.ts';
import {
  after,
  defineFrame,
  defineOption,
  done,
  illegal,
  seatSchema,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Refusal,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { targetingSchema, type Targeting } from '../../../phases/index.ts';
import { custody, DUKE, DukeBar, handDuke, inDoubt } from '../../duke/custody.ts';
import { ECAZ } from '../sheet.ts';
import { ambassadorEvents } from './events.ts';

/**
 * Under doubt the reason is the same whether or not he is really free.
 * @rule duke.availability
 * @rule duke.uncertainty-blocks
 */
function unavailable(scene: Scene): Refusal | undefined {
  const bar = DukeBar.check(scene, ECAZ);
  if (bar) return bar;
  if (isDead(scene, DUKE)) return illegal('duke.availability', 'Duke Vidal is in the Tanks.');
  if (inDoubt(scene)) return illegal('duke.uncertainty-blocks', "Duke Vidal's whereabouts are not publicly known.");
  return custody.get(scene.table).tenure === 'captive'
    ? illegal('duke.availability', 'Duke Vidal is not available.')
    : undefined;
}

/** @rule duke.same-recipient */
export function grantRefusal(scene: Scene, recipient: Seat): Refusal | undefined {
  const { holder, tenure } = custody.get(scene.table);
  const renewal = holder === recipient && tenure === 'until-battle';
  return (
    unavailable(scene) ??
    (renewal
      ? illegal('duke.same-recipient', `${scene.rules.name(recipient)} already holds him until a battle.`)
      : undefined)
  );
}

/**
 * @rule duke.direct-self
 * @rule duke.direct-ally
 */
export function grantDuke(game: Game, recipient: Seat): void {
  handDuke(game, recipient, 'until-battle', recipient === ECAZ ? 'duke.direct-self' : 'duke.direct-ally');
}

/** @rule ambassador.alliance-unallied */
export function offerRefusal(scene: Scene, entrant: Seat): Refusal | undefined {
  if (allyOf(scene, ECAZ) || allyOf(scene, entrant))
    return illegal('ambassador.alliance-unallied', 'Both must be without an ally.');
  return allianceRefusal(scene, ECAZ, entrant);
}

/** @rule duke.loan-basic */
const Lend: FrameDef<Targeting> = defineOption({
  kind: 'lend-duke',
  schema: targetingSchema,
  title: ({ rules }, { target }) => `Ecaz may lend Duke Vidal to ${rules.name(target)} for this turn.`,
  stands: (scene) => !unavailable(scene),
  form: { type: 'lend-duke', label: 'Lend Duke Vidal', claim: 'duke.loan-basic' },
  run: (game, { target }) => handDuke(game, target, 'loan', 'duke.loan-basic'),
});

/**
 * @rule duke.loan-advanced
 * @rule q.duke-loan
 * @rule duke.loan-basic
 */
function lend(game: Game, ally: Seat): void {
  if (!game.rules.advanced) game.push(Lend, { seat: ECAZ, target: ally });
  else if (!unavailable(game)) handDuke(game, ally, 'loan', 'duke.loan-advanced');
}

/**
 * @rule ambassador.alliance-accept
 * @rule ambassador.alliance-refuse
 */
function hearReply(game: Game, { entrant }: { entrant: Seat }, accepted: boolean): Next {
  if (!accepted) game.tell(entrant, ambassadorEvents.allianceRefused());
  else {
    formAlliance(game, ECAZ, entrant, 'ambassador.alliance-accept');
    lend(game, entrant);
  }
  return done();
}

export const Courtship: FrameDef<{ entrant: Seat }> = defineFrame({
  kind: 'courtship',
  schema: z.strictObject({ entrant: seatSchema }),
  steps: {
    offer(game: Game, { entrant }: { entrant: Seat }): Next<'reply'> {
      game.call(AllianceOffer, { from: ECAZ, to: entrant, claim: 'ambassador.alliance-accept' });
      return 'reply';
    },
    reply: after(AllianceOffer, hearReply),
  },
});

export const ecazAmbassador: Part[] = [Courtship, Lend];
