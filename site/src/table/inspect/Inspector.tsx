import type { JSX } from 'preact';
import type { Scene, Secrets } from '../../../../engine/core.ts';
import { Modal } from '../Modal.tsx';
import { HintLine } from '../claims.tsx';
import { helpFor } from './help.ts';
import type { Subject } from './subject.tsx';
import { ThingLink } from './ThingLink.tsx';

export interface InspectorProps {
  scene: Scene;
  subject: Subject;
  secrets: Secrets;
  onClose(): void;
}

export function Inspector({ scene, subject, secrets, onClose }: InspectorProps): JSX.Element {
  const { name, status, sections, thing = subject.id } = helpFor(scene, subject, secrets);
  return (
    <Modal class="dt-inspector" aria-label={name} data-subject={subject.kind} onClose={onClose}>
      {(close) => (
        <>
          <div class="dt-seat-name">
            <p class="dt-title">{name}</p>
            <button type="button" onClick={close}>
              Close
            </button>
          </div>
          <p>{status}</p>
          <dl>
            {sections.map(({ heading, hints, current }) => (
              <div key={heading} data-current={current || undefined}>
                <dt class="dt-caption">
                  {heading} {current && <span class="dt-tag">now</span>}
                </dt>
                {hints.map((hint) => (
                  <dd key={String(hint)}>
                    <HintLine hint={hint} />
                  </dd>
                ))}
              </div>
            ))}
          </dl>
          <ThingLink id={thing} />
        </>
      )}
    </Modal>
  );
}
