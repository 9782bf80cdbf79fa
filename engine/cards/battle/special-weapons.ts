import type { CardId } from '../../board/index.ts';
import type { FrameDef, Part, Scene, Seated, StageOf } from '../../kernel/index.ts';
import { BeforeTraitorCalls, DiscardRule, wielders, type Combatant } from '../../phases/index.ts';

/** Makes a card one that even a winner discards, where `used` holds. */
export function spentByUse(
  id: CardId,
  claim: string,
  used: (scene: Scene, side: Combatant) => boolean = () => true,
): Part {
  /**
   * @rule cards.artillery.discard
   * @rule cards.poison-tooth.discard
   * @rule q.richese-card-keep
   */
  const spend = DiscardRule.on((scene, side, spent) => (side.card === id && used(scene, side) ? claim : spent));
  return spend;
}

/** Asks each side whose weapon acts as this card how it is used. A copy is asked before any original. */
export function askWielders(
  card: CardId,
  question: FrameDef<Seated>,
  stage: StageOf<typeof BeforeTraitorCalls>,
): Part[] {
  const ask = (original: boolean, when: typeof stage): Part => {
    /**
     * @rule cards.mirror.order
     * @rule q.tooth-timing
     */
    const asking = BeforeTraitorCalls.on((game, battle) => {
      for (const seat of wielders(game, battle, card))
        if ((battle.plans[seat].weapon === card) === original) game.push(question, { seat });
    }, when);
    return asking;
  };
  return [question, ask(false, 'copy'), ask(true, stage)];
}
