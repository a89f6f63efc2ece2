# The language, and the compilers that have enough of it.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Chronoscope needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Put a newer one first on the PATH, and delete ${PROJECT_BINARY_DIR}.")
endif()

# Left alone, Clang takes the standard library of the distribution's own GCC, which may be older than the PATH's.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    execute_process(COMMAND g++ -print-libgcc-file-name
        OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET libgcc PARENT_PATH gcc_dir)
    file(REAL_PATH ${gcc_dir} gcc_dir)
    add_compile_options(--gcc-install-dir=${gcc_dir})
    add_link_options(--gcc-install-dir=${gcc_dir})
endif()
