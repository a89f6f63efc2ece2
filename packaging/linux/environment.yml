# Added to ../environment.yml. The sysroot sets the oldest glibc that the bundle runs on.
channels:
  - conda-forge
dependencies:
  - gxx_linux-64=16
  - libegl-devel
  - libgl-devel
  - libopengl-devel
  - patchelf
  - quazip=1.7.2
  - sysroot_linux-64=2.28
