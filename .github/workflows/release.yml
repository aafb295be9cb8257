name: Release

on:
  push:
    tags: ["**"]

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # pyproject.toml says what it builds, and has each wheel play a deal.
      - run: pip install --constraint constraints.txt cibuildwheel
      - run: python -m cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*.whl

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --constraint constraints.txt '.[site]'
      - run: python scripts/pack-site dist/twentynine-site
        env:
          TWENTYNINE_TITLE: ${{ vars.TITLE }}
          TWENTYNINE_RULES: ${{ vars.RULES }}
          TWENTYNINE_LANGUAGE: ${{ vars.LANGUAGE }}
          TWENTYNINE_CONTACT: ${{ vars.CONTACT }}
          TWENTYNINE_SERVER: ${{ vars.SERVER }}
          TWENTYNINE_NO_QUICK_MATCHES: ${{ vars.NO_QUICK_MATCHES }}
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/*.zip

  publish:
    needs: [wheels, site]
    # One system's failure does not hold back the site, or the wheels that played their deal.
    if: ${{ !cancelled() && needs.site.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      # A tag made on GitHub's own page comes with its release.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
      - run: gh release upload --clobber "$GITHUB_REF_NAME" dist/*
