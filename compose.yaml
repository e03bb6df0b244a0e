# Geogo on PostgreSQL and Redis, behind Caddy. Put GEOGO_DOMAIN and POSTGRES_PASSWORD in .env,
# with any other settings.

x-geogo: &geogo
  build: .
  restart: unless-stopped
  volumes: [geogo:/data]
  environment:
    DATABASE_URL: postgres://geogo:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgresql/geogo
    REDIS_URL: redis://redis/0
    GEOGO_URL: https://${GEOGO_DOMAIN:?name the site's domain}
    GEOGO_TRUSTED_PROXIES: 172.30.83.250
    PATH: /opt/postgresql-15:/usr/local/bin:/usr/bin:/bin
    # From .env or the shell, if they are set there.
    EMAIL_URL:
    GEOGO_ALLOWED_HOSTS:
    GEOGO_ARCHIVE_DAYS:
    GEOGO_CONTACT:
    GEOGO_DEBUG:
    GEOGO_FROM_EMAIL:
    GEOGO_LOG_DAYS:
    GEOGO_OIDC_CLIENT_ID:
    GEOGO_OIDC_CLIENT_SECRET:
    GEOGO_OIDC_DOMAINS:
    GEOGO_OIDC_GROUPS_URL:
    GEOGO_OIDC_ISSUER:
    GEOGO_OIDC_NAME:
    GEOGO_OIDC_OPEN_SIGNUP:
    GEOGO_OIDC_PROVIDERS:
    GEOGO_OIDC_PUPILS:
    GEOGO_OIDC_SCOPES:
    GEOGO_OPEN_SIGNUP:
    GEOGO_OPERATOR:
    GEOGO_SECRET_KEY:
    GEOGO_TIME_ZONE:

services:
  web:
    <<: *geogo
    command: start --host 0.0.0.0 --processes 2 --no-worker
    depends_on:
      postgresql: { condition: service_healthy }
      redis: { condition: service_started }
    healthcheck:
      # The port opens before the migrations, but answers after. The status is 503 until the worker runs.
      test:
        - CMD
        - python
        - -c
        - |
          import http.client, json, sys
          web = http.client.HTTPConnection("127.0.0.1", 8000, timeout=5)
          web.request("GET", "/health")
          sys.exit(not json.load(web.getresponse())["database"])
      interval: 5s
      start_period: 30m

  worker:
    <<: *geogo
    command: worker
    depends_on:
      web: { condition: service_healthy }

  postgresql:
    # Another major version cannot open the volume.
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: geogo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgresql:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, geogo]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      GEOGO_DOMAIN: ${GEOGO_DOMAIN}
    volumes: [./deploy/Caddyfile:/etc/caddy/Caddyfile:ro, caddy:/data]
    networks:
      default: { ipv4_address: 172.30.83.250 }

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.83.0/24 }]

volumes:
  caddy:
  geogo:
  postgresql:
