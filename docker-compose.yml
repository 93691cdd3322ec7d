# Each service in its own container, on LocalStack. docs/containers.md has the settings.
name: deskhand

x-deskhand: &deskhand
  build:
    context: .
    additional_contexts:
      shop: ${DESKHAND_SHOP:-./shops/novamart}
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - path: .env
      required: false
  environment:
    AWS_ENDPOINT_URL: http://localstack:4566
    AWS_REGION: ${AWS_REGION:-us-east-1}
    # In .env these mean the host's folder and port. They must not reach the container.
    DESKHAND_SHOP: /shop
    DESKHAND_HOST: 0.0.0.0
    DESKHAND_PORT: "8080"
    DESKHAND_API_KEY: ${DESKHAND_API_KEY:-local-key}
    DESKHAND_ATTACHMENTS_BUCKET: deskhand-attachments
    # These may come from the shell as well as from .env.
    DESKHAND_INTAKE_KEY:
    DESKHAND_CHAT_SECRET:
    DESKHAND_MODEL:
    DESKHAND_MODEL_URL:
    DESKHAND_ROUTER_MODEL:
    DESKHAND_WRITER_MODEL:
    DESKHAND_EMBEDDINGS:
    OTEL_EXPORTER_OTLP_ENDPOINT:

x-service: &service
  <<: *deskhand
  restart: on-failure
  stop_grace_period: 30s
  extra_hosts: ["host.docker.internal:host-gateway"]
  depends_on:
    provision:
      condition: service_completed_successfully

services:
  localstack:
    # The last image that starts without a token. It brings its own health check.
    image: ${LOCALSTACK_IMAGE:-localstack/localstack:4.14.0}
    environment:
      LOCALSTACK_AUTH_TOKEN:
    ports: ["127.0.0.1:${LOCALSTACK_PORT:-4566}:4566"]

  provision:
    <<: *deskhand
    command: [provision]
    healthcheck:
      disable: true
    depends_on:
      localstack:
        condition: service_healthy

  gateway:
    <<: *service
    command: [run, gateway]
    ports: ["127.0.0.1:${DESKHAND_PORT:-8080}:8080"]

  router:
    <<: *service
    command: [run, router]

  inventory:
    <<: *service
    command: [run, inventory]

  refund:
    <<: *service
    command: [run, refund]
    # Any service can run as several copies. This is the one where it matters most that they agree.
    deploy:
      replicas: 2

  policy:
    <<: *service
    command: [run, policy]

  specialist:
    <<: *service
    command: [run, specialist]

  communication:
    <<: *service
    command: [run, communication]

  channels:
    <<: *service
    command: [run, channels]

  jaeger:
    image: jaegertracing/jaeger:2.15.0
    profiles: [tracing]
    ports: ["127.0.0.1:16686:16686", "127.0.0.1:4318:4318"]
