# Two nodes on one PostgreSQL, behind nginx, at https://HOST/juegos/.
# It needs a certificate in ./tls (fullchain.pem, privkey.pem), and POSTGRES_PASSWORD in ./.env.
name: pistas

x-node: &node
  build: ..
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  environment:
    PISTAS_DB: postgresql://pistas@postgres/pistas
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    PISTAS_BASE_PATH: /juegos/
    PISTAS_TRUSTED_PROXIES: 172.30.80.0/24
  depends_on:
    postgres: {condition: service_healthy}

services:
  east: *node
  west: *node

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: pistas
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, pistas]
      interval: 2s
      retries: 30

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/nginx/tls:ro
    # nginx looks the nodes up once, so it must start again when they are replaced.
    depends_on:
      east: {condition: service_healthy, restart: true}
      west: {condition: service_healthy, restart: true}

networks:
  default:
    ipam:
      config: [{subnet: 172.30.80.0/24}]

volumes:
  database:
