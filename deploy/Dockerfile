# From the top of the project: docker build -f deploy/Dockerfile -t card-dealer .
FROM python:3.13-slim

COPY pyproject.toml requirements.lock README.md LICENSE /src/
COPY bot /src/bot
COPY cards /src/cards
COPY deploy/start.sh /usr/local/bin/start.sh
RUN pip install --no-cache-dir -c /src/requirements.lock /src \
    && rm -r /src \
    && useradd --uid 10001 card-dealer \
    && install -d -o card-dealer -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
CMD ["start.sh"]
