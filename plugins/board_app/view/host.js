// The MCP Apps protocol: JSON-RPC with the page that holds this frame.

const awaited = new Map();
let lastId = 0;

const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

export function ask(method, params) {
  return new Promise((resolve, reject) => {
    awaited.set(++lastId, { resolve, reject });
    post({ id: lastId, method, params });
  });
}

// A tool's JSON, or its refusal thrown.
export function replyOf(result) {
  const text = result.content?.find((each) => each.type === "text")?.text;
  if (result.isError) throw new Error(text ?? "The call was refused.");
  return result.structuredContent ?? JSON.parse(text);
}

export const callTool = (name, args) => ask("tools/call", { name, arguments: args });

function adopt({ theme, styles }) {
  const root = document.documentElement.style;
  if (theme) root.colorScheme = theme;
  for (const [name, value] of Object.entries(styles?.variables ?? {})) root.setProperty(name, value ?? "");
}

// Gives the host's capabilities. `listeners` are by the notification's name.
export async function connect(listeners) {
  const heard = { "host-context-changed": adopt, ...listeners };
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    if (!data.method) {
      if (data.error) awaited.get(data.id)?.reject(new Error(data.error.message));
      else awaited.get(data.id)?.resolve(data.result);
      awaited.delete(data.id);
    } else if (data.id === undefined) {
      heard[data.method.replace("ui/notifications/", "")]?.(data.params ?? {});
    } else if (["ping", "ui/resource-teardown"].includes(data.method)) {
      post({ id: data.id, result: {} });
    } else {
      post({ id: data.id, error: { code: -32601, message: "Method not found" } });
    }
  });
  const host = await ask("ui/initialize", {
    protocolVersion: "2026-01-26",
    appInfo: { name: "Otter Boards", version: "1" },
    appCapabilities: { availableDisplayModes: ["inline"] },
  });
  adopt(host.hostContext ?? {});
  post({ method: "ui/notifications/initialized" });
  new ResizeObserver(() => {
    post({ method: "ui/notifications/size-changed", params: { height: Math.ceil(document.body.offsetHeight) } });
  }).observe(document.body);
  return host.hostCapabilities ?? {};
}
