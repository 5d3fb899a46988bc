// Sending a message, and reading the server-sent events of the answer.

/** Calls `onEvent(name, data)` for each event. Throws an Error with a message that can be shown. */
export async function sendMessage(board, values, onEvent) {
  const response = await fetch(`/api/boards/${board}/assistant`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "text/event-stream" },
    body: JSON.stringify(values),
  }).catch(() => {
    throw new Error("The server cannot be reached. Try again.");
  });
  if (!response.ok) {
    const reply = await response.json().catch(() => ({}));
    throw new Error(reply.error?.message ?? `The server answered ${response.status}.`);
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const events = (rest + part.value).split("\n\n");
    rest = events.pop();
    for (const event of events) {
      const [name, data] = event.split("\n").map((line) => line.slice(line.indexOf(" ") + 1));
      onEvent(name, JSON.parse(data));
    }
  }
}
