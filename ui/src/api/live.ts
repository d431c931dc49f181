import { pause, whenReachable } from "./connection";

/** Close codes from here up are the server's refusals, which a new connection would meet too. */
const FIRST_REFUSAL = 4000;
const LONGEST_WAIT_MS = 5000;

interface Options {
  /** Treats the connection as dead after this long without a message, as after a phone's sleep. */
  silenceMs?: number;
  onRefused?: (code: number) => void;
  /** Called at each connection, with the way to send on it. */
  onOpen?: (send: (message: unknown) => void) => void;
}

/** Passes on the JSON messages of a WebSocket, reconnecting, until the result is called. */
export function listen<T>(
  path: string,
  onMessage: (message: T) => void,
  { silenceMs, onRefused, onOpen }: Options = {},
): () => void {
  let socket: WebSocket;
  let watchdog: number | undefined;
  let failures = 0;
  let stopped = false;

  function watch() {
    clearTimeout(watchdog);
    if (silenceMs) watchdog = setTimeout(reconnect, silenceMs);
  }

  function send(message: unknown) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function connect() {
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onopen = () => onOpen?.(send);
    socket.onmessage = (event) => {
      failures = 0;
      watch();
      onMessage(JSON.parse(event.data));
    };
    socket.onclose = ({ code }) => {
      if (code < FIRST_REFUSAL) return reconnect();
      hangUp();
      return onRefused?.(code);
    };
    watch();
  }

  function hangUp() {
    clearTimeout(watchdog);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  async function reconnect() {
    hangUp();
    await pause(Math.min(200 * 2 ** failures++, LONGEST_WAIT_MS));
    await whenReachable();
    if (!stopped) connect();
  }

  connect();
  return () => {
    stopped = true;
    hangUp();
  };
}
