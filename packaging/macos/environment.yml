# Added to ../environment.yml. The compiler is Xcode's.
channels:
  - conda-forge
dependencies:
  - quazip=1.7.2
