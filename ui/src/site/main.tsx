/** The browser edition's entry, in place of `../main.tsx`. */
import { render } from "preact";
import { edition } from "../api";
import { goOffline } from "./offline";
import { Site } from "./Site";
import { transport } from "./transport";

edition.worker = transport;
render(<Site />, document.getElementById("app") as HTMLElement);
void goOffline();
