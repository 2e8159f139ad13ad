# Two nodes on PostgreSQL, behind nginx. The settings come from a file named .env: see docs/hosting.md.
name: town-center

x-node: &node
  image: town-center
  restart: unless-stopped
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env to the address that visitors use}
    TRUST_PROXY: 1
    DATABASE_URL: postgres://towncenter@database/towncenter
    # Apart from the URL, the password needs no percent-encoding.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env to a long random password}
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:15-bookworm
    restart: unless-stopped
    user: postgres
    environment:
      POSTGRES_USER: towncenter
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image keeps closed while it makes the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, towncenter]
      interval: 5s
      start_period: 60s

  node1:
    <<: *node
    build: .
    pull_policy: build

  node2:
    <<: *node
    # The nodes must serve the same build, so this one takes the first one's image.
    pull_policy: never

  proxy:
    image: nginxinc/nginx-unprivileged:stable-alpine
    restart: unless-stopped
    ports:
      - ${HTTP_PORT:-80}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/town-center.conf:ro
    # The rules are those of deploy/nginx.conf. Only the addresses and the log's place differ.
    command:
      - sh
      - -c
      - >-
        sed -e 's/127.0.0.1:300\([12]\)/node\1:3000/' -e 's/listen 80;/listen 8080;/'
        -e 's|/var/log/nginx/town-center.log|/dev/stdout|'
        /etc/nginx/town-center.conf > /etc/nginx/conf.d/default.conf
        && exec nginx -g 'daemon off;'
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/readyz']
      interval: 10s
    # nginx looks the nodes up as it starts, so it restarts when they are replaced.
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }

volumes:
  database:
