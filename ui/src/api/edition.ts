/** Whether this is the browser edition, which has no server: Python runs in a worker of the page. */
export const inBrowser = import.meta.env.MODE === "site";
