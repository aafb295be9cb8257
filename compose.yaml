# DOMAIN=cards.example.org docker compose up -d
# Settings go in .env. See docs/host/deployment.md.

# The volumes are named after this, so a renamed or new clone finds the same tables.
name: twentynine

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-twentynine: &twentynine
  <<: *service
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  stop_grace_period: 20s
  ulimits:
    nofile: 65536
  env_file:
    - path: .env
      required: false
  environment:
    DOMAIN: ${DOMAIN:-}
    DOMAIN_FILE: /var/lib/domain/name
    COMPOSE_PROFILES: ${COMPOSE_PROFILES:-}
    # Docker picks Caddy's address from these. The server's own port is not published.
    TWENTYNINE_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
  volumes:
    - data:/var/lib/twentynine
    - domain:/var/lib/domain
    - postgres-socket:/run/postgresql
    - ./deploy/rules:/etc/twentynine:ro

services:
  server:
    <<: *twentynine
    depends_on:
      postgres: {condition: service_healthy, required: false}

  backup:
    <<: *twentynine
    command: [nightly]
    healthcheck:
      test: [CMD, twentynine, health, nightly]
    depends_on:
      server: {condition: service_healthy}

  caddy:
    <<: *service
    image: docker.io/library/caddy:2
    command:
      - sh
      - -c
      - DOMAIN=$$(cat /var/lib/domain/name) exec caddy run --config /etc/caddy/Caddyfile
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    environment:
      # The command reads the name that the server kept. This restarts Caddy when it changes.
      DOMAIN: ${DOMAIN:-}
      UPSTREAM: server:2929
    # IPv4 only: Docker would show every IPv6 visitor as one address, with one share of the limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - domain:/var/lib/domain:ro
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 15s
    depends_on:
      server: {condition: service_healthy}

  postgres:
    <<: *service
    profiles: [postgres]
    image: docker.io/library/postgres:17
    # Only the containers that share its socket can reach it, so it needs no password.
    network_mode: none
    shm_size: 256mb
    environment:
      POSTGRES_USER: twentynine
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # While it makes its first database, it answers on the socket but not yet on TCP.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, twentynine]
      interval: 5s
      start_period: 5m

  worker:
    <<: *twentynine
    profiles: [postgres]
    command: [worker]
    scale: ${WORKERS:-1}
    depends_on:
      server: {condition: service_healthy}

volumes:
  certificates:
  data:
  domain:
  postgres:
  postgres-socket:
