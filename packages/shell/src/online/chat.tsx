import { MAX_CHAT_LENGTH } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton, toast } from "../ui/index.ts";
import { asLine } from "./name-field.tsx";
import type { OnlineProps } from "./online-props.ts";
import { nameOf } from "./seat-words.ts";
import "./chat.css";

interface ChatProps extends OnlineProps {
  /** Makes it a pop-up, which takes the focus. */
  onClose?(): void;
}

/** What the seats have said, and a field to say more. */
export function Chat({ game, session, onClose }: ChatProps): VNode {
  const lines = session.chat.value;
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  useLayoutEffect(() => (onClose ? field.current?.focus() : undefined), []);
  useEffect(
    () =>
      session.listen((event) => {
        // What the server would not take is handed back.
        if (event.type !== "refused" || event.command.type !== "chat") return;
        const refused = event.command.text;
        setText((typed) => typed || refused);
      }),
    [session],
  );
  const send = (event: Event): void => {
    event.preventDefault();
    if (asLine(text)) session.request({ type: "chat", text: asLine(text) });
    setText("");
  };
  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div ref={log} class="chat-log" role="log" aria-label="Chat" tabIndex={0}>
        {lines.length === 0 && <p class="muted">Only the players can read this.</p>}
        {lines.map(({ number, player, text }) => (
          <p key={number}>
            <strong>
              <bdi>{nameOf(session.status.value, player, game.screens)}</bdi>
            </strong>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <form onSubmit={send}>
        <input
          ref={field}
          class="input"
          aria-label="Your message"
          autoComplete="off"
          maxLength={MAX_CHAT_LENGTH}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button type="submit">Send</Button>
        {onClose && (
          <IconButton icon="close" label="Close the chat" variant="ghost" onClick={onClose} />
        )}
      </form>
    </div>
  );
}

/** Opens the chat over a corner of the board, where the match goes on. */
export function ChatButton(props: OnlineProps): VNode {
  const { game, session } = props;
  const [isOpen, setOpen] = useState(false);
  const [unread, setUnread] = useState(0);
  const anchor = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      session.listen((event) => {
        if (event.type !== "chat" || isOpen) return;
        const { player, text } = event.line;
        toast(`${nameOf(session.status.peek(), player, game.screens)}: ${text}`);
        setUnread((count) => count + 1);
      }),
    [session, isOpen],
  );
  const toggle = (): void => {
    setOpen(!isOpen);
    setUnread(0);
  };
  const close = (): void => {
    setOpen(false);
    anchor.current?.querySelector("button")?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Typing must not reach the game's shortcuts.
    event.stopPropagation();
    if (event.key === "Escape") close();
  };
  return (
    <div ref={anchor}>
      <Button
        size="small"
        variant={unread > 0 ? "primary" : "ghost"}
        icon="chat"
        aria-expanded={isOpen}
        onClick={toggle}
      >
        Chat{unread > 0 && ` (${unread})`}
      </Button>
      {isOpen && (
        <section class="chat-popup" aria-label="Talk to the other players" onKeyDown={onKeyDown}>
          <Chat {...props} onClose={close} />
        </section>
      )}
    </div>
  );
}
