# The libraries of the portable Linux bundle and of the Windows and macOS installers, at the same versions in all.
channels:
  - conda-forge
dependencies:
  - armadillo=15.6.0
  - cmake=4.4.4
  - eigen=5.0.1
  - expat=2.8.5
  - fast_float=8.1.0
  - libblas=*=*openblas
  - libboost-devel=1.91.0
  - libhwy=1.4.0
  - ninja
  - nlopt=2.11.0
  - openblas=0.3.34
  - openssl=3.6.5 # This Qt cannot be installed beside 4.
  - pkg-config
  - qt6-main=6.12.0
  - tbb-devel=2023.1.0
  - zlib=1.3.2
