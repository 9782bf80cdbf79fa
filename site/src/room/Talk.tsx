import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import * as z from 'zod';
import { LIMITS, type Message, type RoomShown } from '../../../tools/server/protocol.ts';
import { listOf } from '../table/words.ts';
import { Person, submitting, Tick, toggled, Unread } from './controls.tsx';
import { conversationOf, conversationWith, othersIn, TABLE } from './conversations.ts';
import { NameForm } from './Identity.tsx';
import { memberOf, type InRoom } from './people.ts';
import { draftKey, useDraft } from './useDraft.ts';
import type { Reading } from './useReading.ts';
import { useVerdict } from './useVerdict.tsx';

const TIME = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

function Lines({ feed: { room }, rules, lines }: InRoom & { lines: Message[] }): JSX.Element {
  return (
    <div class="rm-lines" role="log" aria-label="Messages" tabIndex={0}>
      <ol>
        {lines.map(({ number, from, text, at }) => (
          <li key={number} data-from={from ?? 'room'}>
            <time class="dt-hint">{TIME.format(at)}</time>
            {from !== null && (
              <b>
                <Person rules={rules} member={memberOf(room, from)} />
              </b>
            )}{' '}
            <bdi data-said>{text}</bdi>
          </li>
        ))}
      </ol>
      {lines.length === 0 && <p class="dt-hint">Nothing has been said here.</p>}
    </div>
  );
}

/** Each conversation keeps its own draft, so that words meant for one are not sent to another. */
function Saying({ feed: { room }, send, conversation }: InRoom & { conversation: string }): JSX.Element {
  const [drafts, setDrafts] = useDraft(draftKey(room, 'talk'), z.record(z.string(), z.string()), {});
  const { attempt, complaint } = useVerdict();
  const others = othersIn(conversation);
  const draft = drafts[conversation] ?? '';
  const write = (change: (text: string) => string): void =>
    setDrafts((old) => ({ ...old, [conversation]: change(old[conversation] ?? '') }));
  const say = async (): Promise<void> => {
    if (draft.trim() === '') return;
    write(() => '');
    const request = send('talk', { text: draft.trim(), to: conversation === TABLE ? null : others });
    if (!(await attempt(request))) write((text) => text || draft);
  };
  const names = listOf(others.map((id) => memberOf(room, id)?.name ?? 'somebody who left'));
  const label = conversation === TABLE ? 'Say to everybody, spectators too' : `Say privately to ${names}`;
  return (
    <form data-form="talk" onSubmit={submitting(say)}>
      <div class="rm-copy">
        <input
          type="text"
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LIMITS.message}
          value={draft}
          onInput={({ currentTarget: { value } }) => write(() => value)}
        />
        <button>Send</button>
      </div>
      {complaint}
    </form>
  );
}

export interface Turning {
  conversation: string;
  turnTo(conversation: string): void;
}

export function useConversation(room: RoomShown): Turning {
  const [conversation, turnTo] = useDraft(draftKey(room, 'conversation'), z.string(), TABLE);
  return { conversation, turnTo };
}

export function Talk(props: InRoom & Turning & { reading: Reading; shown: boolean }): JSX.Element {
  const { feed, rules, me, reading, shown, conversation, turnTo } = props;
  const { room, talk } = feed;
  const within = (messages: Message[], one: string): Message[] =>
    messages.filter((message) => conversationOf(message, room.you) === one);
  const lastUnread = within(reading.unread, conversation).at(-1);
  useEffect(() => {
    if (shown && reading.attending && lastUnread) reading.markRead(conversation, lastUnread);
  }, [shown, reading.attending, conversation, lastUnread?.number]);

  const people = me ? room.members.filter(({ id }) => id !== me.id) : [];
  const heard = talk.map((message) => conversationOf(message, room.you));
  const conversations = new Set([TABLE, ...people.map(({ id }) => conversationWith([id])), ...heard, conversation]);
  const others = othersIn(conversation);
  return (
    <div class="rm-talk" data-private={conversation !== TABLE}>
      <div class="rm-conversations" role="group" aria-label="Conversations">
        {[...conversations].map((one) => (
          <button
            key={one}
            type="button"
            data-conversation={one}
            aria-pressed={one === conversation}
            onClick={() => turnTo(one)}
          >
            {one === TABLE && 'Everybody'}
            {othersIn(one).map((id) => (
              <Person key={id} rules={rules} member={memberOf(room, id)} />
            ))}
            <Unread count={within(reading.unread, one).length} />
          </button>
        ))}
      </div>
      <Lines key={conversation} {...props} lines={within(talk, conversation)} />
      {me ? (
        <Saying {...props} conversation={conversation} />
      ) : (
        feed.view && <NameForm {...props} field="name in talk" />
      )}
      {others.length > 0 && people.length > 1 && (
        <details>
          <summary>Talk with several</summary>
          <div class="dt-row">
            {people.map((member) => (
              <Tick
                key={member.id}
                name={`member-${member.id}`}
                checked={others.includes(member.id)}
                toggle={() => turnTo(conversationWith(toggled(others, member.id)) || conversation)}
              >
                <Person rules={rules} member={member} />
              </Tick>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
