import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import PostalMime, { type Email } from "postal-mime";
import { onTestFinished, vi } from "vitest";
import { packagePath } from "../../shared/support/paths.ts";
import { folderWith } from "../support/shop.ts";

const PATH = [packagePath(".ci/tools/mailpit/bin"), process.env.PATH, "/usr/sbin"].join(":");

export const eventually = <T>(check: () => T | Promise<T>): Promise<T> =>
  vi.waitFor(check, { timeout: 30_000, interval: 100 });

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

type Defer = (stop: () => Promise<void>) => void;

/** Starts a program, waits until it listens, and gives the function that stops it. */
async function run(
  program: string,
  args: string[],
  port: number,
  defer: Defer = onTestFinished,
): Promise<() => Promise<void>> {
  const child = spawn(program, args, { env: { PATH }, stdio: ["ignore", "ignore", "inherit"] });
  await once(child, "spawn").catch(() => {
    throw new Error(`${program} is not installed. .ci/mail installs it.`);
  });
  const exited = once(child, "exit");
  const stop = async () => void (child.kill() && (await exited));
  defer(stop);
  await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
  return stop;
}

/** It stops with the test, unless `defer` takes that over. */
export async function startMailpit(defer?: Defer) {
  const [smtp, http] = [await freePort(), await freePort()];
  const addresses = [`--smtp=127.0.0.1:${smtp}`, `--listen=127.0.0.1:${http}`, `--database=${folderWith()}/mail.db`];
  const options = [
    "--smtp-auth-accept-any",
    "--smtp-auth-allow-insecure",
    "--smtp-disable-rdns",
    "--disable-version-check",
  ];
  await run("mailpit", [...addresses, ...options, "--quiet"], http, defer);
  const api = (path: string) => fetch(`http://127.0.0.1:${http}/api/v1/${path}`);
  return {
    url: `smtp://shop:secret@127.0.0.1:${smtp}`,
    /** The oldest first. */
    async received(): Promise<Email[]> {
      const { messages } = (await (await api("messages")).json()) as { messages: { ID: string }[] };
      const read = async (id: string) => PostalMime.parse(await (await api(`message/${id}/raw`)).arrayBuffer());
      return Promise.all(messages.toReversed().map(({ ID }) => read(ID)));
    },
  };
}

/** For Dovecot 2.3. It refuses to read mail as root. */
function dovecotConfig(dir: string, port: number): string {
  const user = userInfo().uid === 0 ? "nobody" : userInfo().username;
  const group = execFileSync("id", ["-gn", user], { encoding: "utf8" }).trim();
  return `
base_dir = ${dir}/run
state_dir = ${dir}/state
log_path = /dev/stderr
info_log_path = /dev/null
protocols = imap
listen = 127.0.0.1
ssl = no
auth_failure_delay = 0
first_valid_uid = 1
default_login_user = ${user}
default_internal_user = ${user}
default_internal_group = ${group}
mail_location = maildir:${dir}/mail/%u
passdb {
  driver = static
  args = password=secret
}
userdb {
  driver = static
  args = uid=${user} gid=${group} home=${dir}/mail
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = 0
  }
}
`;
}

interface OAuth {
  /** Dovecot adds a token to it, to learn whose that is. */
  whoseUrl: string;
  mechanisms: string;
}

function oauthConfig(dir: string, { whoseUrl, mechanisms }: OAuth): string {
  writeFileSync(join(dir, "oauth.conf"), `tokeninfo_url = ${whoseUrl}\nusername_attribute = user\n`);
  return `
auth_mechanisms = plain ${mechanisms}
passdb {
  driver = oauth2
  mechanisms = ${mechanisms}
  args = ${dir}/oauth.conf
}
`;
}

export async function startDovecot(oauth?: OAuth) {
  const [dir, port] = [folderWith(), await freePort()];
  mkdirSync(join(dir, "mail"));
  chmodSync(dir, 0o755);
  chmodSync(join(dir, "mail"), 0o777);
  writeFileSync(join(dir, "dovecot.conf"), (oauth ? oauthConfig(dir, oauth) : "") + dovecotConfig(dir, port));
  const start = () => run("dovecot", ["-F", "-c", join(dir, "dovecot.conf")], port);
  let stop = await start();

  async function inInbox<T>(work: (client: ImapFlow) => Promise<T>): Promise<T> {
    const client = new ImapFlow({
      host: "127.0.0.1",
      port,
      secure: false,
      auth: { user: "shop", pass: "secret" },
      logger: false,
    });
    await client.connect();
    await client.mailboxOpen("INBOX");
    return work(client).finally(() => client.logout());
  }

  return {
    url: `imap://shop:secret@127.0.0.1:${port}`,
    deliver: (raw: Buffer) => inInbox((client) => client.append("INBOX", raw)),
    unread: () => inInbox((client) => client.search({ seen: false })),
    /** Ends the mailbox's connections, as a provider does when their token expires. */
    hangUp: () => void execFileSync("doveadm", ["-c", join(dir, "dovecot.conf"), "kick", "shop"], { env: { PATH } }),
    async restart(): Promise<void> {
      await stop();
      stop = await start();
    },
  };
}
