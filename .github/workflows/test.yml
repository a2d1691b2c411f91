name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Clippy gains lints with each release, so the checks run on the version that the project names.
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      # The runner comes with Chrome, Firefox and geckodriver.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: CHROMIUM="$(command -v google-chrome)" cargo xtask test
