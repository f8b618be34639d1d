name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Name the browser for the tests
        if: runner.os == 'macOS'
        run: echo 'WORLDWRIGHT_CHROMIUM=/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' >> "$GITHUB_ENV"
      - name: Name the browser for the tests
        if: runner.os == 'Windows'
        run: echo 'WORLDWRIGHT_CHROMIUM=C:/Program Files/Google/Chrome/Application/chrome.exe' >> "$GITHUB_ENV"
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - name: Add SQLite for the Intel app
        if: runner.os == 'macOS'
        run: npm install --no-save --force "@libsql/darwin-x64@$(node -p "require('./node_modules/libsql/package.json').version")"
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: "false"
      - name: Play in the packaged app, and install the npm package
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm run test:shipped
      - uses: actions/upload-artifact@v4
        with:
          name: worldwright-${{ runner.os }}
          path: release/Worldwright-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
          if-no-files-found: ignore
