# From the root of the clone: docker build -f deploy/Dockerfile -t otter-boards .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/otter \
    && /opt/otter/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[embeddings]"

FROM python:3.11-slim
COPY --from=build /opt/otter /opt/otter
RUN useradd --uid 10001 --no-create-home --home-dir /data otter && install -d -o otter -m 700 /data
ENV PATH=/opt/otter/bin:$PATH OTTER_DATA_DIR=/data PYTHONUNBUFFERED=1
USER otter
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); assert c.getresponse().status == 200"]
CMD ["otter", "serve", "--host", "0.0.0.0", "--workers", "2"]
