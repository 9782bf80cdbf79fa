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
    timeout-minutes: 40
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch) }}
    outputs:
      publish: ${{ steps.upload.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: .ci/run

      - id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v5
      # The tests need the site at the root, so it is built again, from the results that they stored.
      - name: Build the site under its sub-path
        if: env.PUBLISH == 'true'
        run: npm run build
        env:
          DUNE_AUDIT_BASE: ${{ steps.pages.outputs.base_path }}/
      - id: upload
        if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v4
        with:
          path: site/dist

  publish:
    needs: test
    if: needs.test.outputs.publish == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
