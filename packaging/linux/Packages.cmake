# `cpack` makes a DEB of a build against the system's libraries, and an archive of a portable one.

set(CPACK_PACKAGE_NAME chronoscope)
set(CPACK_PACKAGE_CONTACT "The Chronoscope contributors" CACHE STRING "The DEB's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explore time-course gene expression")
set(CPACK_PACKAGE_DESCRIPTION "Tells when samples were really taken, what happens in which order, which genes
oscillate, what differs between conditions and which time points to measure
next, and draws the figures for a paper.")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_SOURCE_GENERATOR "")

if(CHRONOSCOPE_PORTABLE)
    set(CPACK_GENERATOR TXZ)
    set(CPACK_PACKAGE_FILE_NAME chronoscope-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})

    # What useBundledData() points to. Liberation Sans has Arial's widths; DejaVu has the symbols that it lacks.
    foreach(face Regular Bold Italic BoldItalic)
        list(APPEND fonts liberation/LiberationSans-${face}.ttf)
    endforeach()
    list(APPEND fonts dejavu/DejaVuSans.ttf dejavu/DejaVuSans-Bold.ttf dejavu/DejaVuSansMono.ttf)
    list(TRANSFORM fonts PREPEND /usr/share/fonts/truetype/)
    install(FILES linux/fonts.conf ${fonts} DESTINATION ${data_dir}/fonts)
    foreach(package fonts-liberation fonts-dejavu-core)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc_dir}/third-party/${package})
    endforeach()
    file(REAL_PATH ${environment}/share/X11/xkb keyboards)
    install(DIRECTORY ${keyboards}/ DESTINATION ${data_dir}/xkb)
    install(DIRECTORY ${environment}/share/X11/locale DESTINATION ${data_dir})
    install(PROGRAMS linux/add-to-menu DESTINATION .)
else()
    # The system's C++ library may be older than the compiler's, so the programs bring their own.
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${runtime} runtime)
    install(FILES ${runtime} DESTINATION ${library_dir}/chronoscope RENAME libstdc++.so.6)
    set_target_properties(chronoscope chronoscope-cli PROPERTIES INSTALL_RPATH $ORIGIN/../${library_dir}/chronoscope)

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    set(CPACK_DEBIAN_PACKAGE_SECTION science)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Loaded while running, so that dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-liberation, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
endif()
include(CPack)
