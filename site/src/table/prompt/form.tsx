import type { JSX } from 'preact';
import type { Action, Prompt, Rules, Scene, View } from '../../../../engine/core.ts';
import { Control } from './controls.tsx';
import type { Draft } from './draft.ts';
import type { Composer } from './useComposer.ts';

export interface Acting {
  view: View;
  rules: Rules;
  composer: Composer;
  send(action: Action): void;
}

export interface FormProps extends Acting {
  scene: Scene;
  prompt: Prompt;
  draft: Draft;
  choose: Composer['choose'];
}

/** What is made for one type of action. Whatever is left out is drawn the generic way. */
export interface Form {
  /** Draws the fields. The panel adds the refusal, the summary and the button that sends. */
  Fields?(props: FormProps): JSX.Element;
  /** Draws a button for each whole answer, in place of both the fields and that button. */
  Offers?(props: FormProps): JSX.Element;
  /** The words on the button that sends. */
  submit?(props: FormProps): string | undefined;
  /** A long form's answers in a line. It stays in sight with that button, so that no default is sent unseen. */
  recap?(props: FormProps): string;
  /** What passing means beside this action. */
  decline?: string;
}

export type Forms = Readonly<Record<string, Form | undefined>>;

/** Generic controls for the rows that a form has not drawn itself, such as those that a pack adds. */
export function OtherFields({ drawn = [], ...props }: FormProps & { drawn?: readonly string[] }): JSX.Element {
  const { rules, draft, choose, composer } = props;
  return (
    <>
      {draft.rows
        .filter(({ field }) => !drawn.includes(field.name))
        .map((row) => (
          <Control key={row.field.name} {...row} rules={rules} choose={choose} aim={composer.aim} />
        ))}
    </>
  );
}
