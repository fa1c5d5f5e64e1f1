// All that the print screen asks of Woolpress. Here the local server answers; on a site, a worker does.
const PROGRESS_MS = 400;

export const backend = {
  canCancel: false,
  // Calls `listener` with words about getting ready, and with "" once it is. If it could not, a way to try again follows.
  whileLoading(listener) {},
  // True if the page was loaded again for a new version, just as a kit was asked for.
  wasInterrupted: false,
  async beforeMaking() {},

  samples: (index, answers) => backend.ask(`kits/${index}/samples`, answers),

  // The JSON at `path`. With `body` it is a POST, and `onProgress` is told of the pages made so far.
  async ask(path, body, onProgress) {
    const ticket = onProgress ? Math.random().toString(36).slice(2) : "";
    const poll = async () => onProgress(await (await fetch(`api/progress?ticket=${ticket}`)).json());
    const timer = onProgress && setInterval(() => poll().catch(() => {}), PROGRESS_MS);
    try {
      const sent = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
      const response = await fetch(`api/${path}${ticket && `?ticket=${ticket}`}`, body ? { ...sent, keepalive: path.endsWith("/release") } : {});
      if (!response.ok) throw { status: response.status, message: await response.text() };
      return await response.json();
    } finally {
      clearInterval(timer);
    }
  },

  // Where a picture or a file can be fetched from, and for a file the name to save it under.
  async file(path) {
    return { address: `api/${path}`, name: "" };
  },
};
