# One image for every service:  docker build --build-context shop=./my-shop -t deskhand .
# docs/containers.md says how to run it.

# The sample shop, unless a build context named "shop" takes this stage's place.
FROM scratch AS shop
COPY shops/novamart /

# What this stage makes is the same for every processor, so it need not run under emulation.
FROM --platform=$BUILDPLATFORM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build
# One answer fetches the embedding model and trains the main classifiers, so that no container has to when it starts.
RUN mkdir /cache && DESKHAND_CACHE_DIR=/cache node dist/cli/main.js ask "What is your return policy?"

# The few packages that the build does not bundle into dist.
FROM node:24-slim AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund

FROM node:24-slim
ENV NODE_ENV=production \
    DESKHAND_SHOP=/shop \
    DESKHAND_CACHE_DIR=/var/cache/deskhand \
    DESKHAND_HOST=0.0.0.0 \
    DESKHAND_PORT=8080
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build --chown=node:node /cache /var/cache/deskhand
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/assets assets
COPY --from=build /app/flows flows
COPY --from=build /app/dist dist
RUN chmod -R a+rX package.json assets flows && chmod +x dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/deskhand
COPY --from=shop --chown=node:node / /shop

# The user "node", by number, so that an orchestrator can see that it is not root.
USER 1000:1000
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.DESKHAND_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["deskhand"]
# AgentCore Runtime cannot pass a command, and runs the gateway.
CMD ["run", "gateway"]
