# Untested: no container engine was at hand. See docs/operations.md.
# A server and a worker on PostgreSQL, which keep their files in one volume. Put the settings in .env.
x-muster: &muster
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 45s
  env_file: .env
  environment:
    DATABASE_URL: postgres://muster:${POSTGRES_PASSWORD:?}@postgres/muster
    PUBLIC_URL: ${PUBLIC_URL:?}
    SECRET: ${SECRET:?}
  volumes: [data:/data]
  depends_on:
    postgres: { condition: service_healthy }

services:
  server:
    <<: *muster
    command: [serve, --no-worker]
    # For a proxy with HTTPS on this machine.
    ports: ["127.0.0.1:3000:3000"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 15s

  worker:
    <<: *muster
    command: [worker]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: muster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, muster]
      interval: 5s

volumes:
  data:
  postgres:
