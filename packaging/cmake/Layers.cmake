# How a folder of the source tree becomes a library that sees only the layers that it names.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # ccache caches nothing that uses a precompiled header without this sloppiness.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

add_compile_definitions(EIGEN_DONT_PARALLELIZE QT_NO_KEYWORDS)
if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /bigobj)
    add_compile_definitions(NOMINMAX)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno)
endif()

# chronoscope_layer(<target> <folder> [USES <layer or library>...] [HIDES <library>...] [PRECOMPILE <header>...] [MOC])
#
# Builds the folder's sources. Its headers are offered through forwarding headers in a folder of their own,
# never through the source root: a layer that is not named under USES cannot be included.
function(chronoscope_layer target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "MOC" "" "USES;HIDES;PRECOMPILE")
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

    set(forwarding ${PROJECT_BINARY_DIR}/include/${target})
    foreach(header IN LISTS headers)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${header})
        file(CONFIGURE OUTPUT ${forwarding}/${name} CONTENT "#include \"${header}\"\n")
    endforeach()

    add_library(${target} STATIC ${sources} ${headers})
    target_include_directories(${target} PUBLIC ${forwarding})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # Else the lint would judge moc's code too.
    if(arg_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()

    # Highway compiles a *_simd.cpp once per instruction set, by having the file include itself.
    list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
    foreach(source IN LISTS sources)
        set_source_files_properties(${source} PROPERTIES
            COMPILE_DEFINITIONS "HWY_TARGET_INCLUDE=\"${source}\";HWY_DISABLED_TARGETS=HWY_SSSE3"
            SKIP_PRECOMPILE_HEADERS ON
            SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
endfunction()
