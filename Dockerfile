FROM node:22-slim AS client
WORKDIR /source/client
COPY client/package.json client/package-lock.json client/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY client ./
RUN npm run build -- --outDir /static

FROM python:3.13-slim
COPY requirements/run.txt /opt/pistas/requirements.txt
RUN pip install --no-cache-dir --require-hashes -r /opt/pistas/requirements.txt
COPY pyproject.toml README.md LICENSE /opt/pistas/
COPY scripts/hatch_build.py /opt/pistas/scripts/
COPY src /opt/pistas/src
COPY --from=client /static /opt/pistas/src/pistas/web/static
# An editable install takes the client as built above; a wheel would want Node here too.
RUN pip install --no-cache-dir --no-deps --editable /opt/pistas \
    && python -m compileall -q /opt/pistas/src \
    && useradd --uid 10001 --no-create-home pistas \
    && install -d -o pistas /data

USER 10001
ENV PISTAS_DB=/data/pistas.db PISTAS_PORT=8000 PYTHONUNBUFFERED=1
VOLUME /data
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=10s \
    CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ['PISTAS_PORT'])"]
ENTRYPOINT ["pistas"]
CMD ["serve"]
