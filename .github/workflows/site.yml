# docs/host/free-link.md names this workflow, and says what to click.
name: Publish the site

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    # A push to a repository without Pages is no failure.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      # First, since it says what to do if Pages is off.
      - uses: actions/configure-pages@v6
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --constraint constraints.txt '.[site]'
      - run: python scripts/pack-site public
        env:
          TWENTYNINE_TITLE: ${{ vars.TITLE }}
          TWENTYNINE_RULES: ${{ vars.RULES }}
          TWENTYNINE_LANGUAGE: ${{ vars.LANGUAGE }}
          TWENTYNINE_CONTACT: ${{ vars.CONTACT }}
          TWENTYNINE_SERVER: ${{ vars.SERVER }}
          TWENTYNINE_NO_QUICK_MATCHES: ${{ vars.NO_QUICK_MATCHES }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
      - uses: actions/deploy-pages@v5
        id: deployed
