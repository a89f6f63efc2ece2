# Builds, tests, installs and starts every package. A tag such as v1.2.3 also drafts a release with them all.
name: Installers

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: [packaging/**, .github/workflows/installers.yml]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash -el {0} # A login shell, in which the conda environment is active.

jobs:
  deb:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - run: ./dev test
      - run: ./dev package deb
      - name: Install and start
        run: |
          apt-get install -y ./build/chronoscope_*.deb xvfb xauth
          xvfb-run -a packaging/check-installed /usr/bin
      - uses: actions/upload-artifact@v5
        with:
          name: deb
          path: build/chronoscope_*.deb
          if-no-files-found: error

  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: conda-incubator/setup-miniconda@v3
        with:
          miniforge-version: latest
          conda-remove-defaults: true
      - run: echo "$CONDA/condabin" >>"$GITHUB_PATH" # For mamba.
      - run: ./dev test-portable
      - run: ./dev package portable
      - name: Unpack and start
        run: |
          tar -xf build/chronoscope-*.tar.xz -C "$RUNNER_TEMP"
          mv build/conda build/conda-out-of-reach
          xvfb-run -a packaging/check-installed "$RUNNER_TEMP"/chronoscope-*/bin
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: build/chronoscope-*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-2022 # Later images lack NSIS.
    env:
      CC: clang-cl
      CXX: clang-cl
      TIMESTAMP_SERVER: ${{ vars.WINDOWS_TIMESTAMP_SERVER }}
      SIGNS: ${{ secrets.WINDOWS_CERTIFICATE != '' && github.event_name != 'pull_request' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: stachenov/quazip
          ref: v1.7.2
          path: build/quazip
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: conda-incubator/setup-miniconda@v3
        with:
          miniforge-version: latest
          conda-remove-defaults: true
          environment-file: packaging/environment.yml
          activate-environment: chronoscope
      - name: Build QuaZip, which conda-forge lacks on Windows
        run: |
          library=$(cygpath -m "$CONDA_PREFIX")/Library
          cmake -S build/quazip -B build/quazip/build -G Ninja -DCMAKE_BUILD_TYPE=Release -DQUAZIP_QT_MAJOR_VERSION=6 \
            -DQUAZIP_BZIP2=OFF -DQUAZIP_FETCH_LIBS=OFF -DCMAKE_PREFIX_PATH="$library" -DCMAKE_INSTALL_PREFIX="$library"
          cmake --build build/quazip/build --target install
      - name: Build and test
        run: |
          cmake --preset portable
          cmake --build --preset portable
          ctest --preset portable
      - name: Import the certificate
        if: env.SIGNS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "SIGNING_THUMBPRINT=$(($imported | Where-Object HasPrivateKey).Thumbprint)" >> $env:GITHUB_ENV
      - name: Pack
        run: |
          cmake --install build/portable --prefix "$(cygpath -am build/Chronoscope)"
          install -D build/quazip/COPYING build/Chronoscope/third-party/quazip/COPYING
          version=$(build/portable/bin/chronoscope-cli --version | tr -d '\r' | cut -d ' ' -f 2)
          PATH="$PATH:/c/Program Files (x86)/NSIS" packaging/windows/make-installers build/Chronoscope "$version"
      - name: Install
        shell: pwsh
        run: Start-Process (Resolve-Path build/*-setup.exe) /S -Wait
      - name: Start, with none of the build's libraries in reach
        shell: bash
        run: PATH=/usr/bin:/c/Windows/System32 packaging/check-installed "$LOCALAPPDATA/Programs/Chronoscope"
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: build/chronoscope-*-windows-*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      MACOSX_DEPLOYMENT_TARGET: "14.4" # The oldest that the pinned Qt supports.
      SIGNS: ${{ secrets.MACOS_CERTIFICATE != '' && github.event_name != 'pull_request' }}
    steps:
      - uses: actions/checkout@v5
      - uses: conda-incubator/setup-miniconda@v3
        with:
          miniforge-version: latest
          conda-remove-defaults: true
          environment-file: packaging/environment.yml
          activate-environment: chronoscope
      - run: conda env update --name chronoscope --file packaging/macos/environment.yml
      - name: Build and test
        run: |
          cmake --preset portable -DCMAKE_IGNORE_PREFIX_PATH='/opt/homebrew;/usr/local' -DCMAKE_FIND_FRAMEWORK=LAST
          cmake --build --preset portable
          ctest --preset portable
      - name: Import the certificate
        if: env.SIGNS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security list-keychains -d user -s "$keychain"
          security default-keychain -d user -s "$keychain"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$RUNNER_TEMP/certificate.p12"
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          echo "SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
          if [[ -n $APPLE_ID ]]; then
            xcrun notarytool store-credentials notary --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM" --password "$APPLE_PASSWORD"
            echo NOTARY_PROFILE=notary >>"$GITHUB_ENV"
          fi
      - name: Pack
        run: |
          cmake --install build/portable --prefix "$PWD/build/dmg"
          packaging/macos/make-dmg build/dmg
      - name: Mount and start, with none of the build's libraries in reach
        run: |
          hdiutil attach build/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          mv "$CONDA_PREFIX" "$CONDA_PREFIX-out-of-reach"
          packaging/check-installed "$RUNNER_TEMP/volume/Chronoscope.app/Contents/MacOS"
          mv "$CONDA_PREFIX-out-of-reach" "$CONDA_PREFIX"
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: build/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [deb, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          test -f "chronoscope-${GITHUB_REF_NAME#v}-linux-x86_64.tar.xz" # The tag must be the program's version.
          sha256sum chronoscope* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "Chronoscope ${GITHUB_REF_NAME#v}" \
            --notes "See CHANGELOG.md, and docs/install.md for which file to take." chronoscope* SHA256SUMS
