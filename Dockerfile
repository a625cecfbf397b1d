# Untested: no container engine was at hand. See docs/operations.md.
FROM node:22-bookworm AS build
WORKDIR /muster
COPY . .
RUN npm ci --include=dev --no-audit --no-fund && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /muster
COPY --from=build /muster/package.json ./
COPY --from=build /muster/node_modules node_modules
COPY --from=build /muster/bin bin
COPY --from=build /muster/dist dist
COPY --from=build /muster/examples examples
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["node", "/muster/bin/muster.js"]
CMD ["serve"]
