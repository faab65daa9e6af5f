name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  notes:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: python3 .ci/release.py "$GITHUB_REF_NAME" > notes.md
      - uses: actions/upload-artifact@v4
        with:
          name: notes
          path: notes.md

  test:
    needs: notes
    uses: ./.github/workflows/test.yml

  native:
    needs: notes
    strategy:
      matrix:
        # The oldest Linux gives a program that runs on the most others.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: .ci/program
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.os }}
          path: target/dist/*.tar.gz
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: 1.95.0
          manylinux: 2_28
          args: --release --out wheels ${{ matrix.os == 'ubuntu-22.04' && '--sdist' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: wheels

  web:
    needs: notes
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup default 1.95.0
      # npm takes a package from a workflow only if it names the workflow's repository.
      - run: npm pkg set "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" repository.directory=js
        working-directory: js
      - run: npm pack
        working-directory: js
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: js/*.tgz
      - run: npm --prefix web run build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  # Nothing is published until all is built and tested. Each place has a job of its own, so that one can be run again.
  github:
    needs: [test, native, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{notes,program-*}"
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes-file notes.md ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

  crates:
    needs: [test, native, web]
    runs-on: ubuntu-24.04
    environment: release
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      # An earlier run may have published some of them.
      - run: |
          for crate in gridleap gridleap-host gridleap-cli; do
            cargo info --registry crates-io "$crate@${GITHUB_REF_NAME#v}" || cargo publish --locked --package "$crate"
          done
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}

  pypi:
    needs: [test, native, web]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: wheels-*
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1

  npm:
    needs: [test, native, web]
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      id-token: write
    steps:
      # Trusted publishing needs the npm that comes with this.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: actions/download-artifact@v4
        with:
          name: npm
      - run: npm publish ./*.tgz

  page:
    needs: [test, native, web]
    runs-on: ubuntu-24.04
    environment: github-pages
    permissions:
      id-token: write
      pages: write
    steps:
      - uses: actions/deploy-pages@v4
