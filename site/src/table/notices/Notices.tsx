import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameEvent, Rules, View } from '../../../../engine/core.ts';
import { factionStyle } from '../colours.ts';
import { namesOf } from '../words.ts';
import { newsIn, type Hearing } from './news.ts';
import { noticeOf, spoken, type Notice } from './notice.ts';
import { useNoticeTime } from './preference.tsx';

interface NoticesProps extends Hearing {
  rules: Rules;
  view: View;
  fresh: number;
}

/**
 * It lies over the table, and takes neither the pointer nor the focus. Screen readers have the status line instead.
 * @rule notice.nonblocking
 */
export function Banner({ notice: { lines, folded } }: { notice: Notice }): JSX.Element {
  return (
    <div class="dt-notices" aria-hidden="true">
      <div class="dt-notice">
        {folded > 0 && (
          <p data-folded={folded} style={factionStyle()}>
            {folded} more in the chronicle
          </p>
        )}
        {lines.map(({ faction, label, secret }, index) => (
          <p key={index} data-faction={faction} style={factionStyle(faction)}>
            {secret && <span class="dt-tag">private</span>} {label}
          </p>
        ))}
      </div>
    </div>
  );
}

/** A question is news when it changes or comes round to the reader, but not each time that somebody else passes. */
function gistOf({ question, seat }: View): string {
  return `${question?.title} ${question?.awaiting.find((one) => one === seat)}`;
}

/** Shows and speaks what has happened since the table was first drawn, each thing once. */
export function Notices({ rules, view, listener, events, fresh }: NoticesProps): JSX.Element {
  const time = useNoticeTime();
  const gist = gistOf(view);
  const last = useRef({ known: { listener, events }, gist });
  const [bursts, setBursts] = useState<GameEvent[][]>([]);
  const [speech, setSpeech] = useState({ serial: 0, text: '' });

  useLayoutEffect(() => {
    const before = last.current;
    const { news, known, stale } = newsIn(before.known, { listener, events }, fresh);
    if (stale) return;
    last.current = { known, gist };
    // What was private to the last reader must not linger for the next.
    const handedOn = listener !== before.known.listener;
    if (handedOn) setBursts([]);
    if (news.length > 0 && time > 0) {
      setBursts((showing) => [...showing, news]);
      setTimeout(() => setBursts((showing) => showing.filter((burst) => burst !== news)), time);
    }
    const { question } = view;
    const turned = gist !== before.gist && (news.length > 0 || !handedOn);
    const asked = question && turned ? [`${question.title} Waiting for ${namesOf(rules, question.awaiting)}.`] : [];
    const text = [...spoken(news), ...asked].join(' ');
    if (text || handedOn) setSpeech(({ serial }) => ({ serial: serial + 1, text }));
  }, [listener, events, gist]);

  const notice = time > 0 && noticeOf(bursts.flat());
  return (
    <>
      {notice && <Banner notice={notice} />}
      <p class="dt-unseen" role="status">
        <span key={speech.serial}>{speech.text}</span>
      </p>
    </>
  );
}
