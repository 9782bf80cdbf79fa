import type { ComponentChildren, JSX } from 'preact';
import { Cards, leaderOf, stormOrder, type Own, type Scene, type Seat } from '../../../../engine/index.ts';
import { ClaimLink } from '../claims.tsx';
import { effectsOn, slicesOf } from '../facts.ts';
import { liveryStyle } from '../factions.ts';
import { Card, Leader, SeatName } from '../tokens.tsx';
import { groupText, stackText } from '../words.ts';

interface SeatProps {
  scene: Scene;
  seat: Seat;
  /** What lies behind its shield, if the reader may look. */
  own: Own | undefined;
  /** Its hand size, while that is public. */
  cards?: number;
  awaited: boolean;
}

function Fact({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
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
    <Fact label={label}>
      {ids.map((id) => (
        <Leader key={id} rules={scene.rules} id={id} />
      ))}
    </Fact>
  );
}

function PublicFacts({ scene, seat }: Pick<SeatProps, 'scene' | 'seat'>): JSX.Element {
  const { rules, table } = scene;
  const { ally, bribes, shownTraitors } = table.players[seat];
  const dead = table.deadLeaders.filter((id) => leaderOf(scene, id).faction === seat);
  return (
    <>
      {ally && (
        <Fact label="Ally">
          <SeatName rules={rules} seat={ally} />
        </Fact>
      )}
      {bribes > 0 && <Fact label="Bribes">{bribes} spice, until the Mentat Pause</Fact>}
      {effectsOn(scene, seat).map(([label, text]) => (
        <Fact key={label} label={label}>
          {text}
        </Fact>
      ))}
      <LeaderFact scene={scene} label="Dead" ids={dead} />
      <LeaderFact scene={scene} label="Shown traitors" ids={shownTraitors} />
    </>
  );
}

function Secrets({ scene, own }: { scene: Scene; own: Own }): JSX.Element {
  const { rules } = scene;
  return (
    <>
      {own.hand.length > 0 && (
        <Fact label="Hand">
          {own.hand.map((id, index) => (
            <Card key={index} rules={rules} id={id} />
          ))}
        </Fact>
      )}
      <LeaderFact scene={scene} label="Traitors" ids={own.traitors} />
      <LeaderFact scene={scene} label="Face down" ids={own.buried} />
      {own.aid > 0 && <Fact label="Ally's aid">{own.aid} spice</Fact>}
      {own.escrow.spice > 0 && <Fact label="Promised">{own.escrow.spice} spice</Fact>}
      {slicesOf(scene, own.packs).map(([label, text]) => (
        <Fact key={label} label={label}>
          {text}
        </Fact>
      ))}
    </>
  );
}

function Particulars({ scene, seat, own }: Omit<SeatProps, 'awaited'>): JSX.Element {
  const { rules, table } = scene;
  const stacks = table.forces.filter((stack) => stack.seat === seat);
  const cards = [...new Set(own?.hand)].map((id) => rules.get(Cards, id));
  return (
    <details>
      <summary>{own ? `Forces${cards.length > 0 ? ', leaders and cards' : ' and leaders'}` : 'Forces'}</summary>
      <dl class="dt-facts">
        <Fact label="Board">{stacks.map((stack) => stackText(rules, stack)).join(', ') || 'none'}</Fact>
        {own && <LeaderFact scene={scene} label="Leaders" ids={own.leaders} />}
      </dl>
      {cards.map(({ id, summary, claim }) => (
        <p key={id}>
          <Card rules={rules} id={id} /> {summary} <ClaimLink id={claim} />
        </p>
      ))}
    </details>
  );
}

function SeatCard({ scene, seat, own, cards = own?.hand.length, awaited }: SeatProps): JSX.Element {
  const { reserves, tanks } = scene.table.players[seat];
  const hidden = <span title="Behind the shield">hidden</span>;
  return (
    <li class="dt-seat" data-seat-card={seat} data-awaited={awaited || undefined} style={liveryStyle(seat)}>
      <p class="dt-seat-name">
        <SeatName rules={scene.rules} seat={seat} />
        {awaited && <span class="dt-tag">awaited</span>}
      </p>
      <dl class="dt-counts">
        <Fact label="Spice">{own ? <b data-count="spice">{own.spice}</b> : hidden}</Fact>
        <Fact label="Cards">{cards === undefined ? hidden : <b data-count="cards">{cards}</b>}</Fact>
        <Fact label="Reserves">
          <b data-count="reserves">{groupText(reserves)}</b>
        </Fact>
        <Fact label="Tanks">
          <b data-count="tanks">{groupText(tanks)}</b>
        </Fact>
      </dl>
      <dl class="dt-facts">
        {own && <Secrets scene={scene} own={own} />}
        <PublicFacts scene={scene} seat={seat} />
      </dl>
      <Particulars scene={scene} seat={seat} own={own} />
    </li>
  );
}

interface SeatsProps {
  scene: Scene;
  shields: Readonly<Record<Seat, Own | undefined>>;
  hands?: Readonly<Record<Seat, number>>;
  awaiting: readonly Seat[];
}

export function Seats({ scene, shields, hands, awaiting }: SeatsProps): JSX.Element {
  const seats = stormOrder(scene);
  return (
    <ul class="dt-seats" aria-label="Seats, in storm order" data-size={seats.length}>
      {seats.map((seat) => (
        <SeatCard
          key={seat}
          scene={scene}
          seat={seat}
          own={shields[seat]}
          cards={hands?.[seat]}
          awaited={awaiting.includes(seat)}
        />
      ))}
    </ul>
  );
}
