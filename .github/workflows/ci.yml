name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: bash .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: go run . verify --allow-missing
      - run: go test ./...

  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      # A fork has no secrets: it checks the examples and skips the sealed inputs.
      - name: Verify known answers
        env:
          SLEIGH_KEY: ${{ secrets.SLEIGH_KEY }}
        run: |
          if [ -n "$SLEIGH_KEY" ]; then
            go run . verify
          else
            go run . verify --allow-missing
          fi
