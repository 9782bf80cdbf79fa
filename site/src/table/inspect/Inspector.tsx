import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import type { Shields } from '../pieces.ts';
import { dossierOf } from './dossiers.ts';
import type { Subject } from './subject.tsx';

export interface InspectorProps {
  scene: Scene;
  subject: Subject;
  shields: Shields;
  onClose(): void;
}

/** A modal dialog, so the browser sees to Escape and to giving the focus back. */
export function Inspector({ scene, subject, shields, onClose }: InspectorProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { title, standing, passages } = dossierOf(scene, subject, shields);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class="dt-inspector"
      aria-label={title}
      data-subject={subject.kind}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div>
        <div class="dt-seat-name">
          <p class="dt-title">{title}</p>
          <button type="button" onClick={close}>
            Close
          </button>
        </div>
        <p>{standing}</p>
        <dl>
          {passages.map(({ heading, lines, current }) => (
            <div key={heading} data-current={current || undefined}>
              <dt class="dt-caption">
                {heading} {current && <span class="dt-tag">now</span>}
              </dt>
              {lines.map(([text, claim]) => (
                <dd key={text}>
                  {text} <ClaimLink id={claim} />
                </dd>
              ))}
            </div>
          ))}
        </dl>
      </div>
    </dialog>
  );
}
