# From the repository's root, with a token and OTHERCHAIR_SECRET_KEY in .env:
#   docker compose -f deploy/compose.yaml up -d --build
# docs/operating.md has the rest.
name: otherchair

x-otherchair: &otherchair
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: ../.env
  environment:
    REDIS_URL: redis://redis:6379/0
    # Reachable from the other containers, but not from outside unless a port is published.
    OTHERCHAIR_MONITOR: 0.0.0.0:9464
    TELEGRAM_WEBHOOK_LISTEN: 0.0.0.0:8080
  volumes:
    - encoder:/data
    # Your own help lines, stories, questionnaires or study, named in .env as /files/...
    # - ../files:/files:ro
  depends_on:
    redis:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 40s
  logging:
    driver: local

services:
  bot:
    <<: *otherchair
    # ports:
    #   - 127.0.0.1:9464:9464  # /health and /metrics
    #   - 127.0.0.1:8080:8080  # Telegram's webhook, for your HTTPS proxy

  # Extra workers: up -d --scale worker=2
  worker:
    <<: *otherchair
    command: [serve, --role, worker]
    scale: 0

  redis:
    image: valkey/valkey:9
    command: [valkey-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      # Unlike PING, this is refused while the data is loading.
      test: [CMD, valkey-cli, -e, dbsize]
      interval: 5s
      start_period: 5m
    restart: unless-stopped

  # A local model: add --profile ollama, and set OPENAI_BASE_URL=http://ollama:11434/v1
  ollama:
    image: ollama/ollama
    profiles: [ollama]
    volumes:
      - ollama:/root/.ollama
    restart: unless-stopped

volumes:
  encoder:
  redis:
  ollama:
