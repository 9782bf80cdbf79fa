import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ModalProps extends Pick<HTMLAttributes<HTMLDialogElement>, 'class' | 'aria-label' | 'aria-labelledby'> {
  onClose(): void;
  /** Closing by this function, rather than by unmounting the dialog, gives the focus back. */
  children(close: () => void): ComponentChildren;
}

/** A dialog that opens as it is mounted. The browser sees to Escape, and a click outside closes it too. */
export function Modal({ children, ...attributes }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} {...attributes} onClick={({ target }) => target === dialog.current && close()}>
      <div>{children(close)}</div>
    </dialog>
  );
}
