// A chat's side of an MCP App: the SDK's client, and AppBridge around a sandboxed frame.

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { AppBridge, PostMessageTransport, getToolUiResourceUri } from "@modelcontextprotocol/ext-apps/app-bridge";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
const INFO = { name: "Test chat", version: "1" };

window.showBoard = async (args) => {
  const client = new Client(INFO);
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", location.href)));
  const tool = (await client.listTools()).tools.find((each) => each.name === "show_board");
  const [page] = (await client.readResource({ uri: getToolUiResourceUri(tool) })).contents;

  const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts" });
  frame.style = "width: 100%; border: 0";
  document.body.replaceChildren(frame);
  const capabilities = { serverTools: {}, openLinks: {}, updateModelContext: { text: {} } };
  const bridge = (window.bridge = new AppBridge(client, INFO, capabilities, { hostContext: { theme: "light" } }));
  const remember = (name) => async (params) => {
    window[name] = params;
    return {};
  };
  bridge.onopenlink = remember("opened");
  bridge.onupdatemodelcontext = remember("told");
  bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`);
  const ready = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = page.text.replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
  await ready;
  await bridge.sendToolInput({ arguments: args });
  await bridge.sendToolResult(await client.callTool({ name: "show_board", arguments: args }));
};
