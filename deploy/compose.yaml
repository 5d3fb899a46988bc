# Otter Boards on PostgreSQL, for a proxy on this machine to pass to 127.0.0.1:8000. See docs/operating/deploying.md.
name: otter

services:
  otter:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      OTTER_BASE_URL: ${OTTER_BASE_URL:?set it in deploy/.env}
      OTTER_DATABASE_URL: postgresql://otter:${POSTGRES_PASSWORD:?set it in deploy/.env}@database/otter
      OTTER_LOG_LEVEL: ${OTTER_LOG_LEVEL:-info}
      # Seen from the container, the machine's proxy calls from the network's gateway.
      OTTER_TRUSTED_PROXIES: 172.29.80.1
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: otter
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, otter]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          gateway: 172.29.80.1

volumes:
  data:
  database:
