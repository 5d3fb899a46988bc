// The TypeScript SDK's client, given only an address. It prints where to consent, reads the address that the browser
// came back to, and prints what it could then do.

import { once } from "node:events";
import process from "node:process";
import { createInterface } from "node:readline";

import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";

const [address, redirectUrl] = process.argv.slice(2);
const kept = {};
const authProvider = {
  redirectUrl,
  clientMetadata: { client_name: "TypeScript client", redirect_uris: [redirectUrl] },
  clientInformation: () => kept.client,
  saveClientInformation: (client) => void (kept.client = client),
  tokens: () => kept.tokens,
  saveTokens: (tokens) => void (kept.tokens = tokens),
  codeVerifier: () => kept.verifier,
  saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
  discoveryState: () => kept.discovery,
  saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
  redirectToAuthorization: (url) => console.log(url.href),
};
const newTransport = () => new StreamableHTTPClientTransport(new URL(address), { authProvider });
const newClient = () => new Client({ name: "test", version: "1" });

const first = newTransport();
await newClient().connect(first).catch((error) => {
  if (!(error instanceof UnauthorizedError)) throw error;
});
const [cameBackTo] = await once(createInterface({ input: process.stdin }), "line");
await first.finishAuth(new URL(cameBackTo).searchParams);

const client = newClient();
await client.connect(newTransport());
const { tools } = await client.listTools();
const { structuredContent } = await client.callTool({ name: "show_board", arguments: {} });
console.log(JSON.stringify({ tools: tools.map((tool) => tool.name), board: structuredContent.title }));
await client.close();
