"""The API of the browser edition, for a test to set things up through, as `page.request` is for a
server. It sends the page's worker the messages that the page does."""

import json
from types import SimpleNamespace

CATCH_WORKER = """
    window.Worker &&= class extends Worker {
        constructor(...given) { super(...given); window.damkaWorker = this; }
    };
"""
_ASK = """([method, address, body, choice]) => new Promise((resolve) => {
    const channel = (window.testChannels = (window.testChannels ?? 1e6) + 1);
    const answer = {status: 0, text: ""};
    damkaWorker.addEventListener("message", ({data}) => {
        if (data.channel !== channel) return;
        if (data.kind === "head") answer.status = data.status;
        if (data.kind === "data") answer.text += data.content;
        if (data.kind === "end") resolve(answer);
    });
    const asked = {method, address, chosen: JSON.parse(localStorage.getItem(choice))};
    const bytes = Uint8Array.from(body, (letter) => letter.charCodeAt(0));
    damkaWorker.postMessage({kind: "open", channel, asked, body: bytes});
})"""


class WorkerApi:
    def __init__(self, page, url, sub_path):
        self._page, self._url, self._choice = page, url, f"damka.profile {sub_path}/"

    def __getattr__(self, method):
        return lambda address, data=None: self._ask(method.upper(), address, data)

    def _ask(self, method, address, data):
        if not self._page.url.startswith(self._url):
            self._page.goto(f"{self._url}/rules")
        self._page.wait_for_function("() => window.damkaWorker")
        body = data if isinstance(data, bytes) else json.dumps(data).encode() if data else b""
        path = address.removeprefix(self._url)
        answer = self._page.evaluate(_ASK, [method, path, body.decode("latin-1"), self._choice])
        status, text = answer["status"], answer["text"]
        if (method, path, status) == ("PUT", "/api/v1/profile", 200):
            chosen = [self._choice, json.dumps(str(data["id"]))]
            self._page.evaluate("([key, value]) => localStorage.setItem(key, value)", chosen)
            self._page.evaluate("new BroadcastChannel('damka.visitor').postMessage(null)")
        return SimpleNamespace(
            status=status,
            ok=status < 400,
            text=lambda: text,
            body=text.encode,
            json=lambda: json.loads(text),
        )
