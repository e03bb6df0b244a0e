FROM python:3.11-slim-trixie

# compose.yaml backs up with the version of its own server, whose tools can then read the backup.
COPY --from=postgres:15-bookworm /usr/lib/postgresql/15/bin/pg_dump /opt/postgresql-15/
# Never older than 17: Geogo 1.0.0's image wrote backups with that, and an older pg_restore cannot read them.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && rm -rf /source \
    && useradd --system --create-home --home-dir /data geogo

USER geogo
ENV GEOGO_HOME=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["geogo"]
CMD ["start", "--host", "0.0.0.0"]
