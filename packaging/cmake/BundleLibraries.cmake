# Runs on installing: copies in Qt's plug-ins, every library of the conda environment that they or the programs load,
# and those libraries' licences.
cmake_policy(VERSION 4.4)

set(system "@CMAKE_SYSTEM_NAME@")
set(environment "@environment@")
set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
set(programs chronoscope@CMAKE_EXECUTABLE_SUFFIX@ chronoscope-cli@CMAKE_EXECUTABLE_SUFFIX@)

set(wanted iconengines/qsvgicon imageformats/qsvg imageformats/qtiff)
if(system STREQUAL Windows)
    list(APPEND wanted platforms/qwindows)
    # Windows' own, and the C++ runtime, which InstallRequiredSystemLibraries brings.
    set(search DIRECTORIES ${environment}/Library/bin POST_EXCLUDE_REGEXES "[Ss]ystem32"
        PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" "^(ucrtbase|msvcp|vcruntime|concrt)")
    # System32 is searched first, and other programs leave a copy of this there.
    file(GLOB shadowed ${environment}/Library/bin/libcrypto-*.dll)
elseif(system STREQUAL Darwin)
    list(APPEND wanted platforms/qcocoa platforms/qoffscreen)
    set(search PRE_EXCLUDE_REGEXES "^/usr/lib/" "^/System/")
else()
    list(APPEND wanted platforms/qxcb platforms/qwayland platforms/qoffscreen wayland-shell-integration/xdg-shell
        wayland-decoration-client/bradient platformthemes/qxdgdesktopportal
        platforminputcontexts/composeplatforminputcontextplugin platforminputcontexts/ibusplatforminputcontextplugin)
    set(search PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|util)\\.so")
endif()

set(plugins)
foreach(plugin IN LISTS wanted)
    cmake_path(GET plugin PARENT_PATH kind)
    cmake_path(GET plugin FILENAME name)
    set(file "@qt_plugins@/${kind}/@CMAKE_SHARED_LIBRARY_PREFIX@${name}@CMAKE_SHARED_LIBRARY_SUFFIX@")
    file(INSTALL ${file} DESTINATION "${CMAKE_INSTALL_PREFIX}/@plugin_dir@/${kind}")
    list(APPEND plugins ${file})
endforeach()

list(TRANSFORM programs PREPEND "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@/" OUTPUT_VARIABLE built)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${built} MODULES ${plugins} ${search}
    RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX spelled)
foreach(name IN LISTS spelled_FILENAMES) # One file, reached by several paths.
    list(GET spelled_${name} 0 path)
    list(APPEND libraries ${path})
endforeach()
list(APPEND libraries ${shadowed})

set(bundled)
foreach(library IN LISTS libraries)
    cmake_path(NORMAL_PATH library)
    cmake_path(RELATIVE_PATH library BASE_DIRECTORY ${environment} OUTPUT_VARIABLE place)
    if(place MATCHES "^\\.\\.|^$")
        message(FATAL_ERROR "${library} is this machine's own, and others may lack it. Add it to the environment.")
    endif()
    file(INSTALL ${library} DESTINATION "${CMAKE_INSTALL_PREFIX}/@library_dir@" FOLLOW_SYMLINK_CHAIN)
    string(TOLOWER ${place} place)
    list(APPEND bundled ${place})
endforeach()

if(system STREQUAL Linux)
    # conda's compiler writes the environment's path into a program, ahead of any that CMake sets.
    list(TRANSFORM programs PREPEND "${root}/@program_dir@/" OUTPUT_VARIABLE installed)
    execute_process(COMMAND ${environment}/bin/patchelf --force-rpath --set-rpath $ORIGIN/../lib ${installed}
        COMMAND_ERROR_IS_FATAL ANY)
endif()

# Headers and data are in the programs too, though no library shows it.
set(unseen armadillo eigen fast_float libboost-headers xkeyboard-config)
set(notices "${CMAKE_INSTALL_PREFIX}/@doc_dir@/third-party")
set(list "Packages of conda-forge in this copy. Each one's licence and build recipe are in the folder of its name;\n"
    "the recipe says where its source code is.\n\n")
file(GLOB records ${environment}/conda-meta/*.json)
foreach(record IN LISTS records)
    file(READ ${record} json)
    string(TOLOWER "${json}" lower)
    cmake_path(GET record STEM LAST_ONLY package)
    string(REGEX REPLACE "-[^-]+-[^-]+$" "" name ${package})
    set(found -1)
    foreach(place IN LISTS bundled)
        if(found EQUAL -1)
            string(FIND "${lower}" "\"${place}\"" found)
        endif()
    endforeach()
    if(found GREATER -1 OR name IN_LIST unseen)
        string(JSON licence GET "${json}" license)
        string(JSON unpacked GET "${json}" extracted_package_dir)
        list(APPEND list "${package}: ${licence}\n")
        file(TO_CMAKE_PATH "${unpacked}/info" info)
        if(NOT EXISTS ${info})
            message(FATAL_ERROR "${package} has left conda's package cache, which holds its licence. Make the environment anew.")
        endif()
        file(GLOB texts ${info}/licenses/* ${info}/../share/licenses/* ${info}/recipe/meta.yaml ${info}/recipe/recipe.yaml)
        file(INSTALL ${texts} DESTINATION ${notices}/${name} MESSAGE_NEVER)
    endif()
endforeach()
file(WRITE $ENV{DESTDIR}${notices}/README.txt ${list})
