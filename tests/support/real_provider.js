// One oidc-provider for each issuer, with Feide's groups beside it. real_provider.py starts it.
import { generateKeyPairSync } from "node:crypto";
import { createServer } from "node:http";
import process from "node:process";
import { json, text } from "node:stream/consumers";
import Provider from "oidc-provider";

const { issuers, sites, client } = JSON.parse(process.argv[2]);
const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
const page = (body) => `<!doctype html><html lang="en"><title>Provider</title>${body}</html>`;
let world = { people: {}, clockAhead: 0, groupsAreDown: false };

const trueNow = Date.now;
Date.now = () => trueNow() + world.clockAhead * 1000;

function providerAt(issuer) {
  return new Provider(issuer, {
    clients: [
      {
        ...client,
        redirect_uris: sites.map((site) => `${site}/teachers/oidc/callback/`),
        post_logout_redirect_uris: sites.map((site) => `${site}/logout/provider/`),
      },
    ],
    jwks: { keys: [key] },
    // Browsers share cookies between the ports of one host.
    cookies: { keys: ["for tests"], names: { session: `session-${new URL(issuer).port}` } },
    scopes: ["openid", "groups-edu"],
    claims: { openid: ["sub"], email: ["email", "email_verified"], profile: ["name", "hd"] },
    features: {
      devInteractions: { enabled: false },
      rpInitiatedLogout: {
        logoutSource(context, form) {
          context.body = page(`${form}<button form="op.logoutForm" name="logout" value="yes">Sign out</button>`);
        },
      },
    },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...world.people[sub].claims }) }),
    // A school's provider asks no pupil for consent.
    async loadExistingGrant({ oidc }) {
      const grant = new oidc.provider.Grant({ clientId: client.client_id, accountId: oidc.session.accountId });
      grant.addOIDCScope(oidc.params.scope);
      await grant.save();
      return grant;
    },
  });
}

async function serveGroups(provider, request, response) {
  const token = await provider.AccessToken.find(request.headers.authorization?.replace("Bearer ", ""));
  const status = world.groupsAreDown ? 503 : token?.scopes.has("groups-edu") ? 200 : 403;
  response.writeHead(status, { "Content-Type": "application/json" });
  response.end(JSON.stringify(status === 200 ? world.people[token.accountId].groups : {}));
}

async function askWho(provider, request, response) {
  if (request.method === "POST") {
    const accountId = new URLSearchParams(await text(request)).get("who");
    return provider.interactionFinished(request, response, { login: { accountId } });
  }
  response.writeHead(200, { "Content-Type": "text/html" });
  response.end(page('<form method="post"><label>Who are you? <input name="who"></label><button>Sign in</button></form>'));
}

for (const issuer of issuers) {
  const provider = providerAt(issuer);
  const rest = provider.callback();
  createServer(async (request, response) => {
    if (request.url === "/world") {
      world = await json(request);
      return response.end();
    }
    if (request.url === "/groups/me/groups") return serveGroups(provider, request, response);
    if (request.url.startsWith("/interaction/")) return askWho(provider, request, response);
    return rest(request, response);
  }).listen(Number(new URL(issuer).port), "127.0.0.1");
}
