name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: bash .ci/run
      - name: Before a release, every test on v14 and v13, and an evening in Firefox
        if: github.ref_type == 'tag'
        env:
          RNVP_REQUIRE_BROWSER: "1"
        run: npm run test:long

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      # A step's condition cannot read secrets, and only the last step should see the token itself.
      HAS_FOUNDRY_TOKEN: ${{ secrets.FOUNDRY_RELEASE_TOKEN != '' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci --ignore-scripts
      - name: Package, unless the tag and the manifest disagree
        run: npm run package -- --base-url "$REPOSITORY_URL" --tag "$GITHUB_REF_NAME"
      - name: Package the web edition
        run: npm run build:web && (cd dist-web && zip -qr ../release/rien-ne-va-plus-web.zip .)
      - name: Publish on GitHub
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/rien-ne-va-plus.zip release/system.json release/rien-ne-va-plus-web.zip --verify-tag --generate-notes
      - name: Add the version to Foundry's registry
        if: env.HAS_FOUNDRY_TOKEN == 'true'
        env:
          FOUNDRY_RELEASE_API: https://foundryvtt.com/_api/packages/release_version/
          FOUNDRY_RELEASE_TOKEN: ${{ secrets.FOUNDRY_RELEASE_TOKEN }}
        run: |
          if ! jq --exit-status .compatibility.verified release/system.json > /dev/null; then
            echo "::error::Foundry's registry requires compatibility.verified. Run the system in Foundry, then set it in system.json."
            exit 1
          fi
          # The registry wants this version's own manifest, not the stable address.
          body=$(jq --arg releases "$REPOSITORY_URL/releases" --arg tag "$GITHUB_REF_NAME" '{
            id,
            release: {
              version,
              compatibility,
              manifest: "\($releases)/download/\($tag)/system.json",
              notes: "\($releases)/tag/\($tag)"
            }
          }' release/system.json)
          curl --silent --show-error --fail-with-body --data "$body" \
            --header "Content-Type: application/json" --header "Authorization: $FOUNDRY_RELEASE_TOKEN" \
            "$FOUNDRY_RELEASE_API"

  pages:
    if: github.ref_type == 'tag'
    needs: release
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write
