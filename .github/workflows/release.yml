name: Attach the module to a release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  attach:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that Foundry will see this as the version tagged
        run: test "${TAG#v}" = "$(jq -r .version module.json)"
      - run: make site
      - run: >-
          .venv/bin/tussle build dist
          --release-url "$RELEASES/download/$TAG"
          --manifest-url "$RELEASES/latest/download/module.json"
      - run: gh release upload "$TAG" dist/module.zip dist/module.json dist/tussle.html --clobber
