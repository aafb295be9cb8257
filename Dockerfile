ARG BASE=docker.io/library/debian:trixie-slim

FROM $BASE AS python
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/*

FROM python AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev python3-dev python3-venv
COPY . /source
RUN /source/deploy/build /opt/twentynine

FROM python
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 2929 --home-dir /var/lib/twentynine --shell /usr/sbin/nologin twentynine \
    && install -d -o twentynine -m 700 /var/lib/twentynine \
    && install -d -o twentynine /var/lib/domain \
    && ln -s /opt/twentynine/start /usr/local/bin/twentynine
COPY --from=build /opt/twentynine /opt/twentynine
USER twentynine
WORKDIR /etc/twentynine
ENV LANG=C.UTF-8 TWENTYNINE_HOST=0.0.0.0
EXPOSE 2929
# The first start after an upgrade backs up and migrates before it answers.
HEALTHCHECK --interval=15s --timeout=10s --start-period=10m CMD ["twentynine", "health"]
ENTRYPOINT ["twentynine"]
CMD ["serve"]
