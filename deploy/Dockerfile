# From the repository's root: docker build -f deploy/Dockerfile -t otherchair .

FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY agents agents
COPY bot bot
COPY safety safety
COPY storage storage
RUN python -m venv /opt/otherchair \
 && /opt/otherchair/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --create-home otherchair
COPY --from=build /opt/otherchair /opt/otherchair
ENV PATH=/opt/otherchair/bin:$PATH \
    MPLCONFIGDIR=/tmp/matplotlib \
    TELEGRAM_WEBHOOK_LISTEN=0.0.0.0:8080
USER 10001
WORKDIR /data
# The encoder and, without REDIS_URL, the embedded store.
VOLUME /data
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:9464/health', timeout=5)"]
ENTRYPOINT ["otherchair"]
CMD ["serve"]
