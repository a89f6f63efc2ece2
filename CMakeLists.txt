cmake_minimum_required(VERSION 4.4)
project(Chronoscope VERSION 0.2.0 LANGUAGES CXX)

include(packaging/cmake/Compiler.cmake)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Svg)
find_package(Eigen3 REQUIRED NO_MODULE)
find_path(ARMADILLO_INCLUDE_DIR armadillo REQUIRED) # Headers only. Its package would also ask MSVC for ARPACK.
find_package(Boost 1.74 REQUIRED NO_MODULE)
find_package(TBB REQUIRED NO_MODULE)
find_package(hwy REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED NO_MODULE)
find_package(ZLIB REQUIRED)
find_package(EXPAT REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OpenBLAS REQUIRED IMPORTED_TARGET openblas)
find_library(NLOPT_LIBRARY nlopt REQUIRED)
find_path(NLOPT_INCLUDE_DIR nlopt.h REQUIRED)
add_library(NLopt UNKNOWN IMPORTED)
set_target_properties(NLopt PROPERTIES
    IMPORTED_LOCATION ${NLOPT_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${NLOPT_INCLUDE_DIR})

include(packaging/cmake/Layers.cmake)
include(packaging/cmake/Translations.cmake)
include(packaging/cmake/WindowsProgram.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

option(CHRONOSCOPE_PORTABLE "Install the conda environment's libraries with the programs" OFF)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
