import type { JSX } from 'preact';
import { leaderStrength, type Scene, type Value } from '../../../../engine/core.ts';
import { Control } from './controls.tsx';
import type { Draft, Row } from './draft.ts';

interface PlanFieldsProps {
  scene: Scene;
  draft: Draft;
  choose(field: string, value: Value): void;
}

/** The wheel's scale covers this share of its rim, and is open at the bottom. */
const SWEEP = 0.75;

/** The battle wheel: the dial on its rim, and in its hub the dial and the leader together. */
function Wheel({ dial, leader }: { dial: Row; leader: number }): JSX.Element {
  const dialed = Number(dial.value);
  const most = Math.max(1, ...dial.field.legal.map(Number));
  const rim = { r: 42, pathLength: 1, transform: 'rotate(135)' };
  return (
    <svg
      class="dt-wheel"
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={`Leader ${leader} and dial ${dialed} make ${leader + dialed}`}
    >
      <circle {...rim} stroke-dasharray={`${SWEEP} 1`} />
      <circle {...rim} class="dt-dialed" stroke-dasharray={`${(SWEEP * dialed) / most} 1`} />
      <text y="8" font-size="34" data-total>
        {leader + dialed}
      </text>
      <text y="36" font-size="15">
        {leader} + {dialed}
      </text>
    </svg>
  );
}

export function PlanFields({ scene, draft: { rows, answers }, choose }: PlanFieldsProps): JSX.Element {
  const control = (row: Row): JSX.Element => (
    <Control key={row.field.name} {...row} rules={scene.rules} choose={choose} />
  );
  const dial = rows.find(({ field, value }) => field.name === 'dial' && value !== undefined);
  const numbers = dial ? rows.slice(rows.indexOf(dial)) : [];
  return (
    <>
      {rows.filter((row) => !numbers.includes(row)).map(control)}
      {dial && (
        <div class="dt-dial">
          <Wheel dial={dial} leader={leaderStrength(scene, String(answers.leader))} />
          <div>{numbers.map(control)}</div>
        </div>
      )}
    </>
  );
}
