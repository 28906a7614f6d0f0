name: CI

on:
  push:
  pull_request:
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The grader's sandbox makes namespaces, which Docker otherwise forbids.
      options: --privileged
    steps:
      - run: apt-get update && apt-get install -y git make
      - uses: actions/checkout@v4
      - run: .ci/run

  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        config: [fast, tiny, full]
        shard: [1, 2, 3, 4]
    steps:
      - run: apt-get update && apt-get install -y git make
      - uses: actions/checkout@v4
      - run: make setup && make -j"$(nproc)"
      # Each run has fresh seeds. A failure names its own, and is saved in a form that repeats it.
      - run: >
          build/tandem fuzz --config ${{ matrix.config }}
          --seed $((${{ github.run_number }} * 10000)) --count 10000
          --shard ${{ matrix.shard }}/4 --junit results/junit.xml --out results
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: fuzz-${{ matrix.config }}-${{ matrix.shard }}
          path: results
