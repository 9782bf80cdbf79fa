name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for a branch, so that an older site is never published over a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        # The oldest that is supported, and those that are maintained.
        node: [20, 22, 24]
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ matrix.node == 24 && github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      # The tests need the site at the root, so it is built again, from the results that they stored.
      - name: Build the site under its sub-path
        if: env.PUBLISH == 'true'
        run: npm run build
        env:
          DUNE_AUDIT_BASE: ${{ steps.pages.outputs.base_path }}/
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site/dist

  publish:
    needs: test
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
