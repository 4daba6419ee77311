FROM rust:1.95-slim-bookworm AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock openapi.yaml ./
COPY src src
RUN cargo build --profile dist --locked

FROM debian:bookworm-slim
COPY --from=build /build/target/dist/mazed /usr/local/bin/mazed
USER 65534:65534
ENV MAZED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["mazed", "health"]
ENTRYPOINT ["mazed"]
