name: Toolchain
description: Makes conda-forge's GCC and CMake the defaults in a Debian 12 container, whose own are too old.

runs:
  using: composite
  steps:
    - shell: bash
      run: apt-get update && apt-get install -y --no-install-recommends binutils bzip2 ca-certificates libc6-dev
    - uses: mamba-org/setup-micromamba@v2
      with:
        micromamba-root-path: /opt/conda
        environment-name: toolchain
        create-args: gxx_impl_linux-64=16 cmake=4.4
        init-shell: none
    - shell: bash
      run: |
        tools=/opt/conda/envs/toolchain
        rm "$tools"/lib/gcc/*/*/*specs # With them, programs would load conda's libraries in place of Debian's.
        printf '#!/bin/sh\nexec %s --sysroot=/ "$@"\n' "$tools/bin/x86_64-conda-linux-gnu-g++" >/usr/local/bin/g++
        chmod +x /usr/local/bin/g++
        ln -s g++ /usr/local/bin/c++
        ln -s "$tools"/bin/{cmake,ctest,cpack} /usr/local/bin
        cp "$tools/lib/libstdc++.so.6" /usr/local/lib
        ldconfig
