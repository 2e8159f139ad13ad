FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# The image holds what the package does, with the locked versions of its dependencies. --omit=dev would keep Prisma's
# command line, TypeScript and Playwright, which are also optional peers.
RUN npm pack \
  && tar -xzf town-center-*.tgz \
  && cp package-lock.json package/ \
  && cd package \
  && npm pkg delete devDependencies \
  && npm install --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
# A draft's picture needs these for names in Chinese, Japanese or Korean.
RUN apt-get update \
  && apt-get install -y --no-install-recommends fontconfig fonts-noto-cjk \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/package /opt/town-center
RUN ln -s /opt/town-center/bin/town-center.js /usr/local/bin/town-center \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["town-center"]
CMD ["serve"]
