# The full image has the compiler that SQLite needs where no ready-made binary can be had.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY test/package.json test/
RUN npm ci --include=dev --workspaces=false --ignore-scripts && npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --workspaces=false --ignore-scripts

FROM node:24-bookworm-slim
# Without LibreOffice the image is much smaller, and a legacy .doc file is read as plain text.
ARG LIBREOFFICE=true
RUN if [ "$LIBREOFFICE" = true ]; then \
      apt-get update && apt-get install -y --no-install-recommends libreoffice-writer && rm -rf /var/lib/apt/lists/*; \
    fi

WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/node/cipher.js \
    && ln -s /app/dist/node/cipher.js /usr/local/bin/cipher \
    && install -d -o node -g node -m 700 /data

# The port is fixed here, since the health check cannot see one that cipher.env sets.
ENV CIPHER_DATA_DIR=/data CIPHER_HOST=0.0.0.0 CIPHER_PORT=3000
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.CIPHER_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["cipher", "serve"]
