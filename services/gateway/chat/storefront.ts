import type { FastifyInstance } from "fastify";
import { SignJWT } from "jose";
import { Liquid } from "liquidjs";
import { formatMoney } from "../../../shared/money/money.ts";
import { seedReaders } from "../../../shared/shop/seed.ts";
import { packagePath } from "../../../shared/support/paths.ts";
import { readText } from "../../../shared/support/text.ts";
import { HOUR } from "../../../shared/support/time.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";

const FILES = packagePath("assets", "storefront");
/** As strict as a shop's own might be. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** The sample shop's page with the widget on it. `?as=ID` signs a customer in, as a shop's server would. */
export function serveStorefront(app: FastifyInstance, { shop, clock }: Platform, secret: string | undefined): void {
  const liquid = new Liquid({ root: FILES, outputEscape: "escape" });
  liquid.registerFilter("money", (amount: string) => formatMoney(amount, shop.currency, shop.locale));

  const identityOf = (id: string, key: string): Promise<string> =>
    new SignJWT({ sub: id })
      .setProtectedHeader({ alg: "HS256" })
      .setExpirationTime(new Date(clock().getTime() + 12 * HOUR))
      .sign(Buffer.from(key));

  app.get<{ Querystring: { as?: string } }>("/shop", async ({ query }, reply) => {
    const read = seedReaders(shop, clock());
    const [customers, orders, variants] = await Promise.all([read.customers(), read.orders(), read.products()]);
    const customer = customers.find(({ id }) => id === query.as);
    const page = await liquid.renderFile("index.liquid", {
      shop,
      customer,
      customers: secret ? customers : [],
      identity: customer && secret && (await identityOf(customer.id, secret)),
      orders: orders.filter(({ customerId }) => customerId === customer?.id),
      products: [...new Map(variants.toReversed().map((each) => [each.name, each])).values()].reverse(),
    });
    return reply
      .headers({ "content-security-policy": POLICY, "cache-control": "no-store" })
      .type("text/html; charset=utf-8")
      .send(page);
  });
  app.get("/shop/style.css", async (_request, reply) =>
    reply.type("text/css").send(await readText(`${FILES}/style.css`)),
  );
}
