// The oidc-provider package on loopback, with one client. Prints its address, and takes the callback's on stdin.

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import process from "node:process";
import { createInterface } from "node:readline";

import Provider from "oidc-provider";

const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
// Another site than the board's 127.0.0.1, as far as cookies go.
const issuer = `http://localhost:${server.address().port}`;
process.stdout.write(`${issuer}\n`);
const input = createInterface({ input: process.stdin }).on("close", () => process.exit());
const [callback] = await once(input, "line");

const provider = new Provider(issuer, {
  clients: [{ client_id: "otter", client_secret: "a secret: with+odd/letters%", redirect_uris: [callback] }],
  claims: { email: ["email", "email_verified"], profile: ["name"] },
  jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
  pkce: { required: () => true },
  findAccount: (_context, id) => ({
    accountId: id,
    claims: () => ({ sub: id, email: id, email_verified: !id.startsWith("unverified"), name: "Ann Otter" }),
  }),
});
// Its sample pages ask for a web font, which a test must not fetch, and have no icon, which Chromium would log.
provider.use(async (context, next) => {
  await next();
  if (context.path === "/favicon.ico") context.status = 204;
  if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, "");
});
server.on("request", provider.callback());
process.stdout.write("ready\n");
