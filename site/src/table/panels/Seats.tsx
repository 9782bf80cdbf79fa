import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  Cards,
  isWorld,
  ownerOf,
  reservesOf,
  stormOrder,
  type Marker,
  type Own,
  type Scene,
  type Seat,
  type Secrets,
} from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { factionShown, markersOf } from '../presentation.ts';
import { effectsOn, undrawnSlicesOf, type Fact } from '../facts.ts';
import { factionStyle } from '../colours.ts';
import { Inspectable } from '../inspect/subject.tsx';
import { Card, MarkerToken, SeatName, Thing } from '../tokens.tsx';
import { groupText, stackText } from '../words.ts';
import { Entry, Worded } from './Entry.tsx';
import { PlayerName, type Player } from './Player.tsx';
import { Standing } from './Standing.tsx';

interface SeatProps {
  scene: Scene;
  seat: Seat;
  /** What lies behind its shield, if the reader may look. */
  own: Own | undefined;
  /** Its hand size, while that is public. */
  cards?: number;
  awaited: boolean;
  player?: Player;
  /** Every seat's. */
  markers: readonly Marker[];
}

/** A fact that runs longer waits with the seat's particulars. */
const BRIEF_LENGTH = 80;

function isBrief([, text]: Fact): boolean {
  return text.length <= BRIEF_LENGTH;
}

function LeaderFact({
  scene,
  label,
  ids,
}: {
  scene: Scene;
  label: string;
  ids: readonly string[];
}): JSX.Element | null {
  if (ids.length === 0) return null;
  return (
    <Entry label={label}>
      {ids.map((id) => (
        <Thing key={id} rules={scene.rules} id={id} />
      ))}
    </Entry>
  );
}

function PublicFacts({ scene, seat }: Pick<SeatProps, 'scene' | 'seat'>): JSX.Element {
  const { rules, table } = scene;
  const { ally, bribes, shownTraitors } = table.players[seat];
  const dead = table.deadLeaders.filter((id) => ownerOf(scene, id) === seat);
  return (
    <>
      {ally && (
        <Entry label="Ally">
          <SeatName rules={rules} seat={ally} />
        </Entry>
      )}
      {bribes > 0 && <Entry label="Bribes">{bribes} spice, until the Mentat Pause</Entry>}
      <Worded facts={effectsOn(scene, seat)} />
      <LeaderFact scene={scene} label="Dead" ids={dead} />
      <LeaderFact scene={scene} label="Shown traitors" ids={shownTraitors} />
    </>
  );
}

function SecretFacts({ scene, seat, own }: { scene: Scene; seat: Seat; own: Own }): JSX.Element {
  const { rules } = scene;
  return (
    <>
      {own.hand.length > 0 && (
        <Entry label="Hand">
          {own.hand.map((id, index) => (
            <Card key={index} rules={rules} id={id} />
          ))}
        </Entry>
      )}
      <LeaderFact scene={scene} label={factionShown(seat)?.names?.traitors ?? 'Traitors'} ids={own.traitors} />
      <LeaderFact scene={scene} label="Face down" ids={own.buried} />
      {own.aid > 0 && <Entry label="Ally's aid">{own.aid} spice</Entry>}
      {own.escrow.spice > 0 && <Entry label="Promised">{own.escrow.spice} spice</Entry>}
      <Worded facts={undrawnSlicesOf(scene, own.packs).filter(isBrief)} />
    </>
  );
}

function Particulars({ scene, seat, own }: Pick<SeatProps, 'scene' | 'seat' | 'own'>): JSX.Element {
  const { rules, table } = scene;
  const stacks = table.forces.filter((stack) => stack.seat === seat);
  const listed = (offWorld: boolean): string =>
    stacks.flatMap((stack) => (isWorld(stack.at) === offWorld ? stackText(rules, stack) : [])).join(', ');
  const cards = [...new Set(own?.hand)].map((id) => rules.get(Cards, id));
  return (
    <details>
      <summary>
        <span>{own ? 'Forces, leaders and more' : 'Forces'}</span>
      </summary>
      <dl class="dt-facts">
        <Entry label="Board">{listed(false) || 'none'}</Entry>
        {listed(true) && <Entry label="Homeworlds">{listed(true)}</Entry>}
        {own && <LeaderFact scene={scene} label="Leaders" ids={own.leaders} />}
        {own && <Worded facts={undrawnSlicesOf(scene, own.packs).filter((fact) => !isBrief(fact))} />}
      </dl>
      {cards.map(({ id, summary, claim }) => (
        <p key={id}>
          <Card rules={rules} id={id} /> {summary} <ClaimLink id={claim} />
        </p>
      ))}
    </details>
  );
}

function Holdings({ scene, seat, own, cards = own?.hand.length, markers }: Omit<SeatProps, 'awaited'>): JSX.Element {
  const { tanks } = scene.table.players[seat];
  const hidden = <span title="Behind the shield">hidden</span>;
  const held = markers.filter(({ holder }) => holder === seat);
  return (
    <>
      <dl class="dt-counts">
        <Entry label="Spice">{own ? <b data-count="spice">{own.spice}</b> : hidden}</Entry>
        <Entry label="Cards">{cards === undefined ? hidden : <b data-count="cards">{cards}</b>}</Entry>
        <Entry label="Reserves">
          <b data-count="reserves">{groupText(reservesOf(scene, seat))}</b>
        </Entry>
        <Entry label="Tanks">
          <b data-count="tanks">{groupText(tanks)}</b>
        </Entry>
      </dl>
      <dl class="dt-facts">
        {own && <SecretFacts scene={scene} seat={seat} own={own} />}
        {held.length > 0 && (
          <Entry label="Holds">
            {held.map((marker) => (
              <MarkerToken key={marker.id} marker={marker} />
            ))}
          </Entry>
        )}
        <PublicFacts scene={scene} seat={seat} />
      </dl>
      <Particulars scene={scene} seat={seat} own={own} />
    </>
  );
}

function SeatCard({ awaited, player, ...props }: SeatProps): JSX.Element {
  const { scene, seat, own, cards, markers } = props;
  const holdings = useMemo(() => <Holdings {...props} />, [scene, seat, own, cards, markers]);
  const standing = useMemo(() => <Standing scene={scene} seat={seat} />, [scene, seat]);
  return (
    <li
      class="dt-seat"
      data-seat-card={seat}
      data-awaited={awaited || undefined}
      data-shielded={!own || undefined}
      style={factionStyle(seat)}
    >
      <p class="dt-seat-name">
        <Inspectable kind="faction" id={seat}>
          <SeatName rules={scene.rules} seat={seat} />
        </Inspectable>
        {player && <PlayerName player={player} />}
        <span class="dt-seat-state">
          {awaited && <span class="dt-tag">awaited</span>}
          {standing}
        </span>
      </p>
      {holdings}
    </li>
  );
}

interface SeatsProps {
  scene: Scene;
  hands?: Readonly<Record<string, number>>;
  secrets: Secrets;
  awaiting: readonly Seat[];
  players?: Readonly<Record<string, Player | undefined>>;
}

export function Seats({ scene, secrets, hands, awaiting, players }: SeatsProps): JSX.Element {
  const seats = stormOrder(scene);
  const markers = useMemo(() => markersOf(scene, secrets), [scene, secrets]);
  return (
    <ul class="dt-seats" aria-label="Seats, in storm order" data-size={seats.length}>
      {seats.map((seat) => (
        <SeatCard
          key={seat}
          scene={scene}
          seat={seat}
          own={secrets[seat]}
          cards={hands?.[seat]}
          awaited={awaiting.includes(seat)}
          player={players?.[seat]}
          markers={markers}
        />
      ))}
    </ul>
  );
}
