import { noteSilence, patience, pause, whenReachable } from "./connection";
import { edition, type Transport } from "./edition";
import { claim, stillIs } from "./visitor";

/** Close codes from here up are the server's refusals, which a new connection would meet too. */
const FIRST_REFUSAL = 4000;
const WRONG_CLAIM_CODES = [4401, 4409];
const LONGEST_WAIT_MS = 5000;
/** The server sends this back, which shows that the connection works in both directions. */
const PING = "damka:ping";
const PING_EVERY_MS = 1500;
const PING_TIMEOUT_MS = 2000;

interface Options {
  onRefused?: (code: number) => void;
  /** Called at each connection, with the way to send on it. */
  onOpen?: (send: (message: unknown) => void) => void;
}

/** Passes on the JSON messages of a WebSocket, reconnecting, until the result is called. */
export function listen<T>(
  path: string,
  onMessage: (message: T) => void,
  options: Options = {},
): () => void {
  return edition.worker
    ? listenToWorker(edition.worker, path, onMessage, options)
    : listenToServer(path, onMessage, options);
}

function listenToWorker<T>(
  worker: Transport,
  path: string,
  onMessage: (message: T) => void,
  { onRefused, onOpen }: Options,
): () => void {
  let stopped = false;
  const opened = claim().then((claimed) => {
    const receive = (text: string) => stopped || onMessage(JSON.parse(text));
    const channel = worker.listen(path, claimed, receive, (status) => {
      if (WRONG_CLAIM_CODES.includes(FIRST_REFUSAL + status)) void stillIs(claimed);
      else onRefused?.(FIRST_REFUSAL + status);
    });
    onOpen?.((message) => channel.tell(JSON.stringify(message)));
    return channel;
  });
  return () => {
    stopped = true;
    void opened.then((channel) => channel.close());
  };
}

function listenToServer<T>(
  path: string,
  onMessage: (message: T) => void,
  { onRefused, onOpen }: Options,
): () => void {
  const claimed = claim();
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let failures = 0;
  let silences = 0;
  let stopped = false;

  function send(message: unknown) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function expectAnswer() {
    timer = setTimeout(giveUp, patience(PING_TIMEOUT_MS, silences));
  }

  function pingLater() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (socket?.readyState === WebSocket.OPEN) socket.send(PING);
      expectAnswer();
    }, PING_EVERY_MS);
  }

  async function connect() {
    const address = `${location.origin.replace(/^http/, "ws")}${path}?profile=${await claimed}`;
    if (stopped) return;
    socket = new WebSocket(address);
    socket.onopen = () => {
      pingLater();
      onOpen?.(send);
    };
    socket.onmessage = ({ data }) => {
      failures = 0;
      if (data !== PING) return onMessage(JSON.parse(data));
      silences = 0;
      return pingLater();
    };
    socket.onclose = async ({ code }) => {
      hangUp();
      if (code < FIRST_REFUSAL) await reconnect();
      else if (!WRONG_CLAIM_CODES.includes(code)) onRefused?.(code);
      else if (await stillIs(await claimed)) await reconnect();
    };
    expectAnswer();
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** After a change of network a new connection works at once. */
  function giveUp() {
    hangUp();
    noteSilence();
    void (silences++ ? reconnect() : connect());
  }

  async function reconnect() {
    await pause(Math.min(200 * 2 ** failures++, LONGEST_WAIT_MS));
    await whenReachable();
    await connect();
  }

  void connect();
  return () => {
    stopped = true;
    hangUp();
  };
}
