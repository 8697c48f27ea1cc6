name: Release

# A tag such as v1.2.0 makes a draft release and pushes the image. A run by hand only builds.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # A Linux program runs only where the C library is as new as its builder's, so that builder is an old one.
        include:
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: mac-apple }
          - { os: macos-15-intel, name: mac-intel }
          - { os: ubuntu-22.04, name: linux }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.13" }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: Build
        run: |
          npm --prefix client ci
          npm --prefix client run build
          python -m pip install --require-hashes -r requirements/run.txt -r requirements/app.txt
          python -m pip install --no-deps --editable .
          python -m PyInstaller --noconfirm scripts/app/pistas.spec
      - name: Start it, and open a table
        run: |
          dist/pistas serve --host 127.0.0.1 --port 8123 --db "$RUNNER_TEMP/pistas.db" &
          curl --fail --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:8123/api/v1/tables \
            --header "Content-Type: application/json" --data '{"game": "indicios", "lang": "es", "name": "Ana"}'
          kill $!
      - name: Pack
        # A bare download would lose its permission to run.
        run: |
          mkdir release
          if [ "$RUNNER_OS" = Windows ]; then cp dist/pistas.exe release/
          else tar -C dist -czf "release/pistas-${{ matrix.name }}.tar.gz" pistas; fi
      - uses: actions/upload-artifact@v4
        with: { name: "${{ matrix.name }}", path: release }

  wheel:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.13" }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: python -m pip wheel --no-deps --wheel-dir release .
      - uses: actions/upload-artifact@v4
        with: { name: wheel, path: release }

  image:
    runs-on: ubuntu-latest
    needs: [app, wheel]
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag pistas .
      - if: github.ref_type == 'tag'
        env:
          TOKEN: ${{ github.token }}
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$TOKEN"
          docker tag pistas "$image"
          docker push "$image"

  release:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    needs: image
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: release, merge-multiple: true }
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
