import * as z from 'zod';
import {
  describeGroup,
  groupFields,
  groupSchema,
  returnFree,
  sizeOf,
  smallestOf,
  starredRefusal,
  starredRoom,
  type Group,
} from '../../../board/index.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import {
  defineTask,
  illegal,
  openIf,
  seatSchema,
  type FrameDef,
  type Game,
  type Part,
  type Refusal,
  type Seated,
  type Sight,
} from '../../../kernel/index.ts';
import { hearObjections, RevivalPhase, ReviverBar } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';

const CLAIM = 'nexus-emperor.secret-ally-revival';
const EXTRA_FORCES = 3;

function tanksOf({ table, seat }: Sight): Group {
  return table.players[seat].tanks;
}

/** @rule nexus-emperor.secret-ally-revival */
function returnRefusal(sight: Sight, group: Group): Refusal | undefined {
  const { seat } = sight;
  if (sizeOf(group) > EXTRA_FORCES) return illegal(CLAIM, `At most ${EXTRA_FORCES} forces return this way.`);
  return ReviverBar.check(sight, { seat, free: 0 }) ?? starredRefusal(sight, seat, group);
}

interface Extra extends Seated {
  group: Group;
}

/**
 * A card played while objections were heard may have shut or emptied the Tanks.
 * @rule nexus-emperor.secret-ally-revival
 */
function bringBack(game: Game, { seat, group: asked }: Extra): void {
  const tanks = tanksOf(game.sight(seat));
  const group = {
    normal: Math.min(asked.normal, tanks.normal),
    elite: Math.min(asked.elite, tanks.elite, starredRoom(game, seat)),
  };
  if (sizeOf(group) > 0 && !ReviverBar.check(game, { seat, free: 0 })) returnFree(game, seat, { group }, CLAIM);
}

const Return: FrameDef<Extra> = defineTask(
  'nexus-emperor-revival',
  z.strictObject({ seat: seatSchema, group: groupSchema }),
  bringBack,
);

const offer: Part = defineNexusOffer<null, Group>({
  card: EMPEROR,
  panel: 'secret-ally',
  form: {
    type: 'nexus-emperor-secret-ally-revival',
    label: 'Secret Ally: revive extra forces',
    claim: CLAIM,
    barred: (sight) => returnRefusal(sight, smallestOf(tanksOf(sight))),
    fields: (sight) =>
      groupFields(sight, { available: tanksOf(sight), claim: CLAIM, check: (group) => returnRefusal(sight, group) }),
  },
  timing: 'timely',
  /** @rule nexus-emperor.secret-ally-revival */
  params: (game, seat) => openIf(game.top(RevivalPhase) && sizeOf(tanksOf(game.sight(seat))) > 0),
  run(game, seat, group) {
    hearObjections(game, { seat, free: 0 }, describeGroup(game, seat, group));
    game.push(Return, { seat, group });
  },
});

export const extraRevival: Part[] = [Return, offer];
