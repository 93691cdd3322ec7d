import { defaultFieldResolver, type GraphQLFieldResolver, getNamedType, graphql } from "graphql";
import { API_VERSION } from "../../adapters/commerce/shopify/client.ts";
import { createShopifyCommerce } from "../../adapters/commerce/shopify/index.ts";
import type { Commerce } from "../../shared/commerce/commerce.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import type { Seed } from "../contracts/commerce.ts";
import { serve } from "../shopify/serve.ts";
import { shopWith } from "../support/shop.ts";
import { resolversFor } from "./resolvers.ts";
import { schema } from "./schema.ts";
import { type Store, storeFrom } from "./store.ts";

export interface FakeShopify {
  commerce: Commerce;
  store: Store;
  /** Every operation that it was sent. */
  queries: string[];
  shop: Shop;
  env: NodeJS.ProcessEnv;
  /** Set, the next mutation runs and its answer never arrives. */
  loseAnswer: boolean;
  /** Set, the next mutation does not run and gives this user error. */
  userError?: string;
  /** Set, it sees each mutation first, and can lose its answer, drop it or turn it down. */
  meddle?: (mutation: string) => "lose" | "drop" | "refuse" | undefined;
}

/** Serves any array as a connection, a page at a time. */
const fieldResolver: GraphQLFieldResolver<unknown, unknown> = (source, args, context, info) => {
  const value = defaultFieldResolver(source, args, context, info);
  if (!getNamedType(info.returnType).name.endsWith("Connection") || !Array.isArray(value)) return value;
  if (!(args.first <= 250)) throw new Error("first must be at most 250");
  const from = Number(args.after ?? 0);
  const to = from + args.first;
  const nodes = (args.reverse ? value.toReversed() : value).slice(from, to);
  return { nodes, pageInfo: { hasNextPage: to < value.length, endCursor: String(to) } };
};

/** A loopback store that validates and executes each operation with Shopify's schema, and a back end that uses it. */
export async function startShopify(seed: Seed, rules: object = {}): Promise<FakeShopify> {
  const store = storeFrom(seed);
  const rootValue = resolversFor(store);
  const answers = new Map<string, object>();

  const url = await serve(async ({ path, token, body: { query = "", variables = {} } }) => {
    if (token !== "token" || path !== `/admin/api/${API_VERSION}/graphql.json`) return { status: 401 };
    fake.queries.push(query);
    const isMutation = query.startsWith("mutation");
    const fate = isMutation ? fake.meddle?.(query) : undefined;
    if (fate === "drop") return { status: 502 };
    if (fate === "lose") fake.loseAnswer = true;
    if (fate === "refuse") fake.userError = "Not allowed.";
    if (isMutation && fake.userError) {
      const userErrors = [{ message: fake.userError }];
      fake.userError = undefined;
      return { json: { data: { result: { userErrors } } } };
    }
    const key = query.includes("@idempotent(key: $key)") ? String(variables.key) : undefined;
    if (query.includes("refundCreate") && !key) return { json: { errors: [{ message: "A key is required" }] } };

    const run = () => graphql({ schema, source: query, variableValues: variables, rootValue, fieldResolver });
    const answer = (key && answers.get(key)) || run();
    if (key) answers.set(key, answer);
    const json = await answer;
    if (!isMutation || !fake.loseAnswer) return { json };
    fake.loseAnswer = false;
    return { status: 502 };
  });

  const shop = shopWith({
    shopify: { store: "test" },
    returns: { windowDays: { Standard: 30, Premium: 60 } },
    ...rules,
  });
  const env = { DESKHAND_SHOPIFY_URL: url, DESKHAND_SHOPIFY_ACCESS_TOKEN: "token" };
  const fake: FakeShopify = {
    commerce: createShopifyCommerce(shop, env),
    store,
    queries: [],
    shop,
    env,
    loseAnswer: false,
  };
  return fake;
}
